"""Twin campaigns, one true and one forged, stay alike on the victim's screen whatever is played afterwards."""

from random import Random

import pytest
from pydantic import ValidationError

from app.engine.characters import Investigator
from app.engine.play import Play
from app.engine.views.screens import Viewer
from app.features.belongings.belongings import Belonging
from app.features.board.finds import Find
from app.features.delusions.harm import Harm
from app.features.fights.creatures import Creature
from app.features.fights.order import Fighter
from app.features.fights.weapons import Weapon
from app.features.handouts.handouts import Copy
from app.features.notices.notices import Notice
from app.formats.lucid.own_copy import own_copy
from app.refusal import Refusal
from app.rulesets.registry import RULESETS
from app.web.languages import say
from app.web.live.patches import patches
from app.web.screens import page_for
from tests.features.fights.helpers import arm
from tests.support.party import Party, without_ids

GAMES, COMMANDS_A_GAME = 3, 30


@pytest.fixture(autouse=True)
def ids_take_no_dice(monkeypatch):
    """A lie draws more ids than its twin, and the two must go on to roll the same dice."""
    ids = Random(0)
    monkeypatch.setattr(Play, "new_id", lambda _play: f"{ids.getrandbits(64):016x}")


class Twin(Party):
    def __init__(self, ruleset, seed, forged):
        super().__init__(ruleset, seed)
        self.forged, self.who, self.choosing = forged, {"investigator": self.ada}, Random(seed)
        self.sent = {}
        if ruleset == "classic":
            self.keeper("edit_campaign", options={"hit_locations": seed % 2 == 1})
        if self.metal:
            self.keeper("tension_check", boxes=16, **self.who)
            self.keeper("set_shaken", **self.who)
        else:
            self.keeper("set_insanity", insanity="temporary", hours=9999, **self.who)
            self.keeper("edit_sheet", skills={"first_aid": 70, "medicine": 60}, **self.who)
        if seed % 3 == 2:
            self.keeper("seat_investigator", seat=self.seat(self.ada).id, investigator=self.cy)
        arm(self, self.ada, "revolver")
        self.torch, self.letter, self.other = self.item(self.ada), self.handout(), self.handout("Other")
        self.clue = self.made("write_page", kind="clue", title="Mud", text="Wet mud.")
        self.person = self.made("write_page", kind="person", title="Mrs Gale")
        self.rat = self.made("add_species", name="Rat", **{"attack": 2} if self.metal else RAT)

    def twin(self, kind, true, /, **fields):
        """The same act, from the same form."""
        if self.forged:
            return self.keeper("plant_delusion", kind=kind, **self.who, **fields)
        return self.keeper(true, **self.who, **fields)

    def fight(self):
        return self.made("bring_creatures", species=self.rat, fight=True, against=[self.ada])

    def mine(self, kind):
        """In the same order in both campaigns, though their ids differ."""
        seen = Viewer.of(self.seat(self.ada), self.table).perceived
        owners = [None] if kind is Creature else self.seat(self.ada).investigators
        return [each.id for each in seen.all(kind) if each.owner in owners]

    def all_that_is_sent(self, whole):
        """The frame and the API's view. A whole page, its dialogs and an export take longer."""
        sent, self.sent = self.sent, self.screen(self.ada)
        seen = [
            patches(page_for(self.table, self.seat(self.ada), "en", self.ada), sent, self.sent),
            self.view(self.ada),
        ]
        if whole:
            seen += [self.everything(self.ada), own_copy(self.table, self.seat(self.ada), self.ada, Random(0))]
        return " ".join(without_ids(seen))


RAT = {"hit_points": "25", "attacks": "Bite 60% 1D2", "characteristics": {"STR": 10, "SIZ": 10}}


def a_phantom(game):
    if game.forged:
        game.keeper("plant_delusion", kind="creature", species=game.rat, fight=True, **game.who)
    else:
        game.fight()


def a_face(game, who):
    if game.forged:
        game.keeper("plant_delusion", kind="face", who=who, name="A ghoul", **game.who)
    else:
        game.keeper("change_face", who=who, name="A ghoul")


def a_loss(game):
    if game.forged:
        game.keeper("plant_delusion", kind="possession", belonging=game.torch, **game.who)
    else:
        game.keeper("remove_belonging", belonging=game.torch)


def a_note(game):
    if game.forged:
        game.keeper("plant_delusion", kind="note", who=game.ben, text="Run.", **game.who)
    else:
        game.player(game.ben, "pass_note", investigator=game.ben, to=game.ada, text="Run.")


def a_changing_handout(game):
    if game.forged:
        game.keeper("show_own_version", handout=game.letter, victim=game.ada, text="Flee.", later=True, **game.who)
    else:
        game.keeper("show_handout", handout=game.letter, **game.who)
    yield
    game.player(game.ada, "dismiss_notice", notice=game.mine(Notice)[0])
    if not game.forged:
        game.keeper("write_handout", handout=game.letter, title="Letter", text="Flee.")


def a_person_with_a_face(game):
    game.keeper("meet", person=game.person, **game.who)
    a_face(game, game.person)


LIES = {
    "wound": lambda g: g.twin("wound", "damage", amount=2, rolls={"location": 10} if g.ruleset == "classic" else {}),
    "horror": lambda g: g.twin("horror", *("tension_check",) if g.metal else ("sanity_check",), **HORROR[g.metal]),
    "phantom": a_phantom,
    "companion's face": lambda g: a_face(g, g.ben),
    "creature's face": lambda g: a_face(g, g.fight()),
    "person's face": a_person_with_a_face,
    "note": a_note,
    "whisper": lambda g: g.twin("whisper", "whisper", text="Cold."),
    "handout": lambda g: g.twin("handout", "show_handout", handout=g.letter),
    "changing handout": a_changing_handout,
    "gift": lambda g: g.twin("possession", "add_belonging", name="A key"),
    "loss": a_loss,
    "track": lambda g: g.twin("number", "adjust", track=g.track, by=2),
    "skill": lambda g: g.twin("number", "adjust", track="athlete" if g.metal else "listen", by=20),
    "clue": lambda g: g.twin("clue", "reveal_clue", clue=g.clue),
    "person": lambda g: g.twin("person", "meet", person=g.person),
}
HORROR = {True: {"boxes": 1, "resist": True, "ask": True}, False: {"loss": "0/1", "ask": True}}


def later_commands(game):
    """Who might send what. A reality check is left out, since one that passes is the end of the lie."""
    pick, ada, who = game.choosing.choice, game.ada, game.who

    def any_of(kind):
        return pick(game.mine(kind) or ["none"])

    holder, foe = {"investigator": pick(game.seat(ada).investigators)}, any_of(Creature)
    asked = [each.id for each in game.waiting(ada, "player")] or ["none"]
    decisions = [each.id for each in game.waiting(asks="keeper")] + [e.id for e in game.waiting(foe)] or ["none"]
    roll = ("pool_check", {"skill": "athlete"}) if game.metal else ("skill_check", {"skill": "listen"})
    care = {"patient": ada, "skill": pick(["first_aid", "medicine"])}
    own = [("buy_effort", who)] if game.metal else [("tend", who | care), ("reload", {"weapon": any_of(Weapon)})]
    keepers = [("restore_effort", {})] if game.metal else [("tend", {"investigator": game.ben} | care)]
    hers = [
        *own * 2,
        (roll[0], who | roll[1]),
        *[("answer", {"step": asked[0]})] * 3,
        ("edit_sheet", who | {"occupation": pick(["", "Diver"])}),
        ("give", holder | {"to": pick([ada, game.ben, game.cy]), "item": any_of(Belonging)}),
        ("remove_belonging", {"belonging": any_of(Belonging)}),
        ("share_handout", who | {"handout_copy": any_of(Copy)}),
        ("share_find", who | {"find": any_of(Find)}),
        ("dismiss_notice", {"notice": any_of(Notice)}),
        ("pass_note", who | {"to": game.ben, "text": "Is it you?"}),
    ]
    keepers += [
        ("damage", who | {"amount": 1}),
        ("adjust", who | {"track": "fatigue" if game.metal else "hit_points", "by": -1 if game.metal else 1}),
        ("answer", {"step": decisions[0]}),
        ("advance_time", {"hours": pick([1, 24, 168])}),
        ("show_handout", who | {"handout": game.other}),
        (roll[0], {"investigator": game.ben} | roll[1]),
        (pick(["start_evening", "end_evening"]), {}),
        ("join_group", who | {"beside": pick([None, game.ben, game.ben])}),
    ]
    if game.table.all(Fighter):
        hers += [("attack", {"attacker": ada, "target": foe})] * 6 + [("end_turn", {"fighter": ada})]
        keepers = [each for each in keepers if each[0] not in ("advance_time", "join_group") or pick(range(6)) == 0]
        keepers += [("attack", {"attacker": foe, "target": ada, "ask": pick([True, False])})] * 4
        keepers += [("next_round", {})] * 4 + [("roll_for_all", {}), ("start_fight", {})]
    return [*((ada, *each) for each in hers), *((None, *each) for each in keepers)]


def play_one(game):
    """What its sender is answered, if it is the victim."""
    sender, type, fields = game.choosing.choice(later_commands(game))
    try:
        outcome = game.player(sender, type, **fields) if sender else game.keeper(type, **fields)
    except Refusal as refusal:
        return type, (refusal.code, say(refusal.reason, "en")) if sender else None
    except ValidationError:
        return type, "invalid"
    if outcome.action and game.choosing.random() < 0.1:
        game.keeper("undo", action=outcome.action.id)
    return type, (outcome.made.id is None, outcome.action is None) if sender else None


def is_in_a_bad_way(game):
    """The one limit, which the forms warn of: false wounds vanish rather than become grave."""
    sheet = game.table.get(Investigator, game.ada)
    if game.metal:
        return sheet.fatigue.boxes > 10 or sheet.unable() or sheet.tension.boxes <= sheet.bands("tension")[0]
    return sheet.hit_points <= 4 or sheet.conditions or any(each.effect for each in grave_parts(sheet))


def grave_parts(sheet):
    return [each for each in sheet.parts() if each.current <= 0] if sheet.has_hurt_parts else ()


def differences(true, forged, whole=True):
    one, other = (game.all_that_is_sent(whole) for game in (true, forged))
    if one == other:
        return ""
    at = next((place for place, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), len(one))
    return f"{one[max(0, at - 150) : at + 150]} BUT {other[at : at + 150]}"


def compare(ruleset, seed, lie):
    true, forged = twins = [Twin(ruleset, seed, forged) for forged in (False, True)]
    stages = [lie(game) for game in twins]
    if hasattr(stages[0], "send"):
        for _stage in zip(*stages, strict=True):
            assert not differences(true, forged)
    for count in range(COMMANDS_A_GAME):
        assert not differences(true, forged, whole=count % 10 == 0)
        has_false_wounds = forged.table.all(Harm) or any(each.figment for each in forged.table.all(Creature))
        answers = [play_one(game) for game in twins]
        print(count, *answers)
        if has_false_wounds and is_in_a_bad_way(true):
            return count
        assert answers[1] == answers[0]
    assert not differences(true, forged)
    return COMMANDS_A_GAME


@pytest.mark.slow
@pytest.mark.parametrize("lie", LIES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_nothing_played_later_tells_a_lie_from_its_twin(ruleset, lie):
    played = [compare(ruleset, seed, LIES[lie]) for seed in range(GAMES)]
    assert sum(played) >= COMMANDS_A_GAME, "these games ended too soon to show anything"


def test_the_comparison_does_notice_a_lie_that_is_unlike_its_twin():
    def unlike(game):
        if game.forged:
            game.lie(game.ada, "number", track="hit_points", by=-2)
        else:
            game.keeper("damage", amount=2, **game.who)

    with pytest.raises(AssertionError):
        compare("seventh", 0, unlike)
