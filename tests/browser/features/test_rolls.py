"""The rolls that the keeper calls for."""

from playwright.sync_api import expect


def test_an_asked_roll_waits_on_the_phone_whatever_tab_is_open(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    phone.tab("Things")
    desk.tab("Ask a roll")
    desk.fill({"Skill or characteristic": "listen"})
    desk.field("Difficulty").select_option("hard")
    desk.press("Ask")
    expect(phone.prompt("Roll Listen")).to_contain_text("against 25 (hard, from 50)")
    expect(phone.button("Roll", phone.prompt("Roll Listen"))).to_be_in_viewport(ratio=1)
    phone.answer("Roll Listen", dice={"D100": 20})
    expect(desk.journal).to_contain_text("Listen: hard success")
    expect(desk.prompts).to_have_count(0)


def test_a_secret_roll_shows_only_to_the_keeper(screens, keeper, ada):
    desk, phone = screens.laptop(keeper), screens.phone(ada)
    desk.tab("Ask a roll")
    desk.fill({"Skill or characteristic": "Listen"})
    desk.press("In secret")
    expect(desk.passage("Listen")).to_contain_text("secret")
    desk.pass_time("+10 min")
    expect(phone.journal).to_contain_text("Time passes")
    expect(phone.journal).not_to_contain_text("Listen")
    expect(phone.prompts).to_have_count(0)


def test_the_loser_of_an_opposed_roll_may_buy_the_win(screens, keeper, ada, basil):
    desk, hers, his = screens.laptop(keeper), screens.phone(ada), screens.phone(basil)
    desk.tab("Ask a roll")
    desk.open("Opposed roll")
    desk.fill({"Skill or characteristic": "STR"})
    desk.field("Against").select_option(label="Basil")
    desk.submit("Ask")
    hers.answer("Roll STR", dice={"D100": 40})
    his.answer("Roll STR", dice={"D100": 52})
    his.answer("You are about to lose", "27 Luck: win")
    for screen in (desk, hers, his):
        expect(screen.journal).to_contain_text("Opposed roll: Basil wins")


def test_an_opposed_roll_can_be_against_a_stranger(screens, keeper, ada):
    desk = screens.laptop(keeper)
    desk.tab("Ask a roll")
    desk.open("Opposed roll")
    desk.fill({"Skill or characteristic": "STR", "Name": "The ferryman", "Value": 65})
    desk.submit("Roll for them")
    expect(desk.passage("The ferryman")).to_contain_text("against 65")


def test_group_luck_falls_to_the_unluckiest(screens, keeper, ada, basil):
    desk, phone = screens.laptop(keeper), screens.phone(basil)
    desk.tab("Ask a roll")
    desk.press("Group Luck")
    phone.answer("Roll Luck", dice={"D100": 31})
    expect(desk.journal).to_contain_text("Group Luck falls to Basil")
    expect(desk.journal).to_contain_text("Luck: failure")


def test_a_skill_is_found_by_typing_and_rolled_with_a_bonus_die_that_is_then_put_away(screens, ada):
    phone = screens.phone(ada)
    phone.fill({"Find a skill": "LIST"})
    expect(phone.page.locator("#slot-skills").get_by_role("radio")).to_have_count(1)
    form = phone.pick("Listen")
    phone.field("Extra dice").select_option(label="1 bonus")
    phone.press("Roll", form)
    expect(phone.latest).to_contain_text("1 bonus die")
    phone.pick("Listen")
    expect(phone.field("Extra dice")).to_have_value("0")


def test_a_player_rolls_any_dice_for_all_to_see(screens, ada, basil):
    hers, his = screens.phone(ada), screens.phone(basil)
    hers.fill({"Any dice": "2d6+3"})
    hers.press("Roll")
    expect(his.journal).to_contain_text("Rolls 2D6+3")


def test_a_result_stays_when_a_whisper_follows_it(screens, keeper, ada):
    phone = screens.phone(ada)
    keeper.do("sanity_check", loss="4/4")
    keeper.do("whisper", investigator=ada.investigator, text="The door is ajar.")
    expect(phone.page.locator("#slot-notices")).to_contain_text("The door is ajar.")
    expect(phone.latest).to_contain_text("Loses 4 Sanity")
