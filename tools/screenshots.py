"""`python -m tools.screenshots` plays scenes of the demo, and takes the manual's pictures."""

import sys
import tempfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tools.chromium import HOST, find_chromium, launch
from tools.server import ROOT, Server

IMAGES = ROOT / "docs" / "images"
GAP = 24


class Scene:
    def __init__(self, browser: Browser, origin: str) -> None:
        self.browser = browser
        self.keeper = browser.new_page(viewport={"width": 1366, "height": 768})
        self.keeper.goto(origin)
        self.keeper.locator("[hx-post='/demo'] [value=seventh]").click()
        self.keeper.locator("#eyes").get_by_role("button", name="Close").click()
        self.keeper.get_by_role("button", name="Invite").click()
        self.invitation = self.keeper.get_by_label("Invitation link").input_value()
        self.keeper.keyboard.press("Escape")
        self.keeper.get_by_role("button", name="Invite").blur()
        self.party = [card.get_attribute("id") or "" for card in self.keeper.locator(".card").all()]

    def phone(self, name: str) -> Page:
        page = self.browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
        page.goto(self.invitation)
        page.get_by_role("button", name=name).click()
        page.locator(".gauge").first.wait_for()
        return page

    def send(self, page: Page, type: str, who: int | None = None, **fields: object) -> None:
        """As the page's own forms would, so that the dice can be given."""
        named = {"investigator": self.party[who].removeprefix("card-")} if who is not None else {}
        form = {name.replace("__", "."): str(value) for name, value in {"type": type, **named, **fields}.items()}
        post = "async form => (await fetch('commands', {method: 'POST', body: new URLSearchParams(form)})).status"
        if (status := page.evaluate(post, form)) >= 400:
            raise RuntimeError(f"{type} was answered {status}")


def shoot(page: Page, after: int = 800) -> Image.Image:
    page.wait_for_timeout(after)
    return Image.open(BytesIO(page.screenshot()))


def side_by_side(*shots: Image.Image) -> Image.Image:
    sheet = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, max(shot.height for shot in shots)))
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, (sheet.height - shot.height) // 2))
        left += shot.width + GAP
    return sheet


def save(name: str, *shots: Image.Image) -> None:
    side_by_side(*shots).save(IMAGES / f"{name}.webp", quality=88)


class Film:
    """An animation of several pages, side by side."""

    def __init__(self, *pages: Page) -> None:
        self._pages = pages
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def take(self, milliseconds: int, after: int = 800) -> None:
        self._pages[0].wait_for_timeout(after)
        self._frames.append(side_by_side(*(shoot(page, 0) for page in self._pages)))
        self._durations.append(milliseconds)

    def follow(self, moving: Locator, milliseconds: int, step: int) -> None:
        """Its page's animations are set to each moment in turn, so that a slow machine takes the same frames."""
        moving.first.wait_for(state="attached")
        for moment in range(0, milliseconds, step):
            moving.page.evaluate(
                "at => document.getAnimations().forEach(a => { a.pause(); a.currentTime = at; })", moment
            )
            self.take(step, after=0)

    def save(self, name: str) -> None:
        first, *rest = self._frames
        first.save(IMAGES / f"{name}.webp", save_all=True, append_images=rest, duration=self._durations, quality=70)


def play_a_horror(scene: Scene) -> None:
    keeper, ada, basil = scene.keeper, scene.phone("Ada Thorne"), scene.phone("Basil Okonedo")
    keeper.get_by_role("link", name="Close the case file").click()
    keeper.get_by_role("tab", name="Horror").click()
    keeper.get_by_role("tabpanel", name="Horror").get_by_label("Sanity loss").fill("1/1D8")
    horror = {"loss": "1/1D8", "source": "The drowned choir", "is_mythos": True}
    scene.send(ada, "skill_check", 0, skill="spot_hidden", rolls__check=68)
    second_chance = shoot(ada)
    ada.get_by_role("button", name="Keep the failure").click()
    scene.send(keeper, "sanity_check", 3, **horror, rolls__check=71, rolls__loss=3)
    mad = {"rolls__check": 83, "rolls__loss": 6, "rolls__idea": 41, "rolls__duration": 7}
    scene.send(keeper, "sanity_check", 0, **horror, **mad, rolls__bout=4, rolls__rounds=3)
    scene.send(keeper, "sanity_check", 2, **horror, **mad, rolls__bout=5, rolls__rounds=4, ask=True)
    scene.send(keeper, "sanity_check", 1, **horror, ask=True)
    save("table", shoot(keeper), shoot(basil))
    save("sheet", second_chance, shoot(basil), shoot(ada))


def play_a_lie(scene: Scene) -> None:
    keeper, ada = scene.keeper, scene.phone("Ada Thorne")
    keeper.get_by_role("link", name="Close the case file").click()
    keeper.set_viewport_size({"width": 1200, "height": 740})
    mad = {"rolls__check": 83, "rolls__idea": 41, "rolls__duration": 7, "rolls__bout": 4}
    scene.send(keeper, "sanity_check", 0, loss="6/6", source="The drowned choir", **mad)
    scene.send(keeper, "advance_time", minutes=10)
    for put_away in ada.locator("[data-hide]:visible").all():
        put_away.click()
    film = Film(keeper, ada)
    keeper.get_by_role("tab", name="Delusion").click()
    form = keeper.get_by_role("tabpanel", name="Delusion")
    for label, text in (("The lie", "Tom is on the stairs, dripping wet."), ("really there", "An oilskin on a hook.")):
        for word in text.split():
            form.get_by_label(label).press_sequentially(f"{word} ")
            film.take(170, after=0)
    film.take(900)
    form.get_by_role("button", name="To their phone").click()
    film.take(2600)
    save("forging", shoot(keeper), shoot(ada))

    ada.get_by_role("button", name="Noted").click()
    ada.get_by_role("button", name="Is this real?").click()
    ada.get_by_label("What do you doubt?").fill("Tom died in 1918.")
    film.take(2000)
    doubt = shoot(ada)
    ada.get_by_role("button", name="Ask the keeper").click()
    film.take(2000)
    save("doubt", doubt, shoot(keeper))
    scene.send(keeper, "reality_check", 0, rolls__check=23)
    film.follow(ada.locator(".shards"), milliseconds=4200, step=150)
    film.take(3000)
    film.save("lie")


def play_a_scene(scene: Scene) -> None:
    keeper, ada = scene.keeper, scene.phone("Ada Thorne")
    for button, send in (("Meet: Wren Tully", "Meet"), ("Listen roll", "Ask")):
        keeper.get_by_role("button", name=button).click()
        keeper.get_by_role("dialog").get_by_role("button", name=send, exact=True).click()
        keeper.get_by_role("dialog").wait_for(state="hidden")
    scene.send(keeper, "roll_for_all", **{f"rolls__{scene.party[0].removeprefix('card-')}__check": 12})
    ada.get_by_role("button", name="Put it on my board").click()
    ada.get_by_role("tab", name="Case").click()
    save("case-file", shoot(keeper), shoot(ada))


def play_a_fight(scene: Scene) -> None:
    keeper, basil = scene.keeper, scene.phone("Basil Okonedo")
    keeper.get_by_role("link", name="Close the case file").click()
    keeper.get_by_role("tab", name="Fight").click()
    keeper.get_by_role("button", name="Creatures").click()
    singers = keeper.get_by_role("dialog").get_by_role("listitem").filter(has_text="Reef singer")
    singers.get_by_label("How many").fill("2")
    singers.get_by_role("button", name="Into the fight").click()
    keeper.locator(".fighter.creature").first.get_by_role("button", name="Attack").click()
    keeper.get_by_role("radio", name="Basil Okonedo").check()
    keeper.get_by_role("dialog").get_by_role("button", name="Attack").click()
    save("fight", shoot(keeper), shoot(basil))


def play_a_chase(scene: Scene) -> None:
    keeper, ada = scene.keeper, scene.phone("Ada Thorne")
    keeper.get_by_role("link", name="Close the case file").click()
    keeper.get_by_role("tab", name="Fight").click()
    keeper.get_by_role("button", name="A chase").click()
    dialog = keeper.get_by_role("dialog")
    dialog.get_by_role("group", name="Who flees").get_by_role("button", name="The party").click()
    dialog.get_by_role("group", name="Who follows").get_by_label("Someone new").fill("Reef singer, Move 9")
    dialog.get_by_text("The ground, and more").click()
    dialog.get_by_role("button", name="The hour before dawn").click()
    dialog.get_by_role("button", name="Start the chase").click()
    dialog.wait_for(state="hidden")
    scene.send(keeper, "roll_for_all", rolls__check=30)
    scene.send(keeper, "place_runner", runner=scene.party[0].removeprefix("card-"), location=4)
    while not keeper.locator(".moves").filter(has_text="Ada Thorne").count():
        keeper.locator(".moves").get_by_role("button", name="Pass").click()
        keeper.wait_for_timeout(500)
    save("chase", shoot(keeper), shoot(ada))


def main() -> None:
    if (chromium := find_chromium()) is None:
        sys.exit("This needs Chromium.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server({"LUCID_DATA_DIR": folder}) as server,
        sync_playwright() as playwright,
        launch(playwright, chromium) as browser,
    ):
        for play in (play_a_horror, play_a_lie, play_a_scene, play_a_fight, play_a_chase):
            play(Scene(browser, f"http://{HOST}:{server.port}"))


if __name__ == "__main__":
    main()
