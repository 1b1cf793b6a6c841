// The tracker follows the turn, and the bestiary's form writes a weapon's line.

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

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.attack) return;
  const { attacks } = target.form.elements;
  attacks.value = `${attacks.value.trim()}\n${target.dataset.attack}`.trim();
  // The chance is what is most likely to be changed.
  attacks.focus();
  attacks.setSelectionRange(attacks.value.lastIndexOf(" ") + 1, attacks.value.length - 1);
});
