"""Lucid's pages as people use them: by role, label and name."""

import re

from playwright.sync_api import expect

from tools.chromium import HOST

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 20_000

# Runs before each page's own scripts.
_WATCH = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`));
});
addEventListener("lucid:patched", () => (window.caughtUp = true), true);
addEventListener("click", (event) => {
  if (event.target.closest("button")?.type === "submit") window.lastSubmit = event.timeStamp;
}, true);
"""
# The page takes a second press within 400 ms for a double tap. This waits on the page's own clock.
_PAST_A_DOUBLE_TAP = """async () => {
  while (performance.now() - (window.lastSubmit ?? -Infinity) < 420) await new Promise((go) => setTimeout(go, 20));
}"""
_CAUGHT_UP = """async () => {
  const deadline = performance.now() + %d;
  while (!window.caughtUp && performance.now() < deadline) await new Promise((go) => setTimeout(go, 20));
  return window.caughtUp;
}"""


def starting(text):
    """A name followed by anything, such as a skill and its value."""
    # Playwright writes a pattern between slashes.
    escaped = re.escape(text).replace("/", r"\/")
    return re.compile(rf"^{escaped}(\s|$)")


class Screen:
    """One person's page. Where a method takes `within`, it looks in the open dialog, or else the page, by default."""

    def __init__(self, page, origin, touch):
        self.page, self.origin, self.touch = page, origin, touch
        self.dialog = page.get_by_role("dialog")
        self.refusal = page.get_by_role("alert").locator(".refusal")
        self.journal = page.locator("#slot-journal")
        self.latest = page.locator("#slot-latest")
        self.pane = page.locator("#case")
        self.prompts = page.locator(".prompt")

    def visit(self, path):
        self.page.goto(self.origin + path)
        return self

    def follow(self, link):
        self.page.goto(link)
        return self.seated()

    def seated(self):
        """Waits until a seat's page has had its first frame."""
        self.page.wait_for_url("**/play/**")
        assert self.page.evaluate(_CAUGHT_UP % PATIENCE), "the page never connected"
        return self

    def button(self, name, within=None):
        return self._scope(within).get_by_role("button", name=name, exact=True)

    def field(self, label, within=None):
        scope = self._scope(within)
        boxes = [scope.get_by_role(role, name=label, exact=True) for role in ("textbox", "combobox", "searchbox")]
        return boxes[0].or_(boxes[1]).or_(boxes[2])

    def fill(self, values, within=None):
        for label, value in values.items():
            self.field(label, within).fill(str(value))

    def touch_or_click(self, target):
        self.page.evaluate(_PAST_A_DOUBLE_TAP)
        target.tap() if self.touch else target.click()

    def press(self, name, within=None):
        """Presses a button that sends a command, and waits for the answer."""
        with self.page.expect_response(lambda response: response.request.method == "POST" and _sends(response.url)):
            self.touch_or_click(self.button(name, within))

    def go(self, name, within=None):
        """Presses a button that leads to a seat's page."""
        with self.page.expect_navigation():
            self.touch_or_click(self.button(name, within))
        self.seated()

    def open(self, name, within=None):
        """Presses a button that opens a dialog."""
        self.touch_or_click(self.button(name, within))
        expect(self.dialog).to_be_visible()
        return self.dialog

    def submit(self, name):
        """Presses the button that sends the dialog and closes it."""
        self.press(name, self.dialog)
        expect(self.dialog).to_be_hidden()

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_be_hidden()

    def tab(self, name):
        self.touch_or_click(self.page.get_by_role("tab", name=name, exact=True))
        return self.page.get_by_role("tabpanel", name=name, exact=True)

    def tabs(self):
        """`all()` waits for nothing, and a loop over no tabs would pass."""
        tabs = self.page.get_by_role("tab")
        expect(tabs.nth(3)).to_be_visible()
        return tabs.all()

    def unfold(self, summary, within=None):
        self.touch_or_click(self._scope(within).locator("summary", has_text=summary))

    def prompt(self, title):
        return self.prompts.filter(has=self.page.get_by_role("heading", name=title))

    def answer(self, title, choice="Roll", dice=None, fold="Real dice"):
        """Answers a question, with real dice by label if any are given."""
        prompt = self.prompt(title)
        if dice:
            self.unfold(fold, prompt)
            self.fill(dice, prompt)
        self.press(choice, prompt)

    def roll(self, skill, dice=None):
        """Picks a skill on the open sheet, and rolls it."""
        form = self.pick(skill)
        if dice:
            self.fill({"Real dice": dice}, form)
        self.press("Roll", form)
        expect(form.locator(".handful")).to_be_hidden()

    def pick(self, skill):
        form = self.page.locator("form.rolling")
        self.skill(skill).check()
        return form

    def skill(self, name):
        return self.page.locator("form.rolling").get_by_role("radio", name=starting(name))

    def fold_away(self):
        """Puts aside whatever has taken the whole screen."""
        self.touch_or_click(self.page.locator("[data-whole] [data-fold]"))

    def card(self, name):
        return self.page.get_by_role("article").filter(has=self.page.get_by_role("heading", name=name, exact=True))

    def open_sheet(self, name):
        with self.page.expect_navigation():
            self.card(name).get_by_role("link", name=name).click()
        self.seated()

    def fighter(self, name):
        """A row of the tracker."""
        return self.page.locator(".fighter", has=self.page.get_by_role("button", name=starting(name)))

    def choose(self, name):
        """Picks a radio button of the open dialog."""
        self.dialog.get_by_role("radio", name=name, exact=True).check()

    def menu(self, entry):
        self.open(re.compile("^(The|La) table$"), self.page.get_by_role("banner"))
        self.touch_or_click(self.button(starting(entry), self.dialog))
        expect(self.dialog.locator(".menu")).to_be_hidden()
        return self.dialog

    def pass_time(self, button):
        self.touch_or_click(self.page.locator("#tab-downtime"))
        self.press(button)

    def downtime(self):
        """Unfolds its forms, in the Time tab."""
        self.touch_or_click(self.page.locator("#tab-downtime"))
        panel = self.page.locator("#panel-downtime")
        if not panel.locator("details[open]").count():
            self.touch_or_click(panel.locator("summary"))
        return panel

    def demo(self, ruleset):
        """Starts it, and puts away the phone that opens with it."""
        self.visit("/").go(f"Play the demo: {ruleset}")
        self.touch_or_click(self.button("Close", self.page.locator("#eyes")))
        return self

    def link(self, name):
        """Follows a link of the case file, and waits for what it leads to."""
        with self.page.expect_response("**/case/**"):
            self.touch_or_click(self.page.get_by_role("link", name=name, exact=True).first)

    def read(self, words, title):
        """Opens a page of the case file by searching for it."""
        self.page.keyboard.press("/")
        self.page.keyboard.type(f"{words}\n")
        expect(self.pane.get_by_role("heading", level=2)).to_have_text(title)

    def track(self, name, within=None):
        """The current value of Sanity, Luck, Tension …"""
        return (within or self.page).locator(".gauge", has=self.page.get_by_title(name, exact=True)).locator("b")

    def passage(self, text):
        return self.journal.locator(".passage", has_text=text)

    def _scope(self, within):
        return within or (self.dialog if self.dialog.is_visible() else self.page)


def _sends(url):
    return url.endswith("/commands")


class Screens:
    """Opens laptops and phones, each a browser of its own, and gathers their errors."""

    def __init__(self, chromium, server):
        self.chromium, self.server = chromium, server
        self.contexts, self.errors = [], []

    def laptop(self, seat=None, **options):
        return self._open(seat, LAPTOP | options)

    def phone(self, seat=None, **options):
        return self._open(seat, PHONE | options)

    def close(self):
        for context in self.contexts:
            context.close()

    def _open(self, seat, options):
        context = self.chromium.new_context(**{"locale": "en-GB", "reduced_motion": "reduce"} | options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(_WATCH)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        origin = f"http://{HOST}:{(seat.server if seat else self.server).port}"
        screen = Screen(context.new_page(), origin, options.get("has_touch", False))
        return screen.follow(f"{origin}/open/{seat.campaign}#{seat.token}") if seat else screen
