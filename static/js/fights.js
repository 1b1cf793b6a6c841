// The tracker and a chase's strip follow the turn, and the bestiary's form writes a weapon's line.

let followed;
function followTheTurn() {
  const row = document.querySelector(".fighter[aria-current]");
  // Only when the turn moves, so that the keeper can scroll away.
  if (row && row.id !== followed) {
    const { top, bottom } = row.getBoundingClientRect();
    const tracker = row.closest(".tracker");
    const head = tracker.firstElementChild.getBoundingClientRect().bottom;
    // Not scrollIntoView, which on a narrow screen would move the whole page.
    tracker.scrollTop += Math.min(0, top - head) + Math.max(0, bottom - tracker.getBoundingClientRect().bottom);
  }
  followed = row?.id;
}
followTheTurn();
document.addEventListener("lucid:patched", followTheTurn);

const centred = new WeakMap();
function followTheRunner() {
  for (const strip of document.querySelectorAll(".strip")) {
    const runner = [".own[aria-current]", ".own", "[aria-current]", ".quarry"].map((each) => strip.querySelector(each)).find(Boolean);
    const spot = runner?.closest("li");
    if (!spot || centred.get(strip) === spot.id) continue;
    centred.set(strip, spot.id);
    // From the hindmost runner on, unless that would hide this one, or what lies before them.
    const [whole, part, last] = [strip, spot, strip.querySelector(".token")].map((each) => each.getBoundingClientRect());
    strip.scrollLeft += Math.min(part.left - whole.left, Math.max(last.left - whole.left - 12, part.right - whole.right + 40));
  }
}
followTheRunner();
document.addEventListener("lucid:patched", followTheRunner);

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.attack) return;
  const { attacks } = target.form.elements;
  attacks.value = `${attacks.value.trim()}\n${target.dataset.attack}`.trim();
  // The chance is what is most likely to be changed.
  attacks.focus();
  attacks.setSelectionRange(attacks.value.lastIndexOf(" ") + 1, attacks.value.length - 1);
});
