// A player's latest result pops up once, when it happens. An undo lays bare an older one, which must not.

const slot = document.getElementById("slot-latest");
export const latest = slot?.parentElement;

// Newest first.
const passages = () => [...document.querySelectorAll("#slot-journal > *")].map((each) => each.id);
const clock = () => document.querySelector(".dateline time")?.dateTime;

const known = new Set(passages());
let shown = slot?.firstElementChild?.id;
let time = clock();

// Those above all that the page has ever listed. Older ones come in from below, as an undo makes room for them.
function newPassages() {
  const listed = passages();
  const firstKnown = listed.findIndex((id) => known.has(id));
  // Weeks of downtime can fill the whole list, so that only the clock tells their passing from their undoing.
  const wentBack = clock() < time;
  time = clock();
  for (const id of listed) known.add(id);
  return firstKnown >= 0 ? listed.slice(0, firstKnown) : wentBack ? [] : listed;
}

// Says whether a new result has just been shown.
export function showLatest() {
  const result = slot.firstElementChild?.id;
  const isNew = newPassages().includes(result?.replace("latest", "passage"));
  if (result !== shown) latest.hidden = !isNew;
  shown = result;
  return isNew;
}
