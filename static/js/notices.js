// On a player's phone: telling the keeper what has been seen, and breaking up what was false.

// In pixels: a heading and a line or two. Of anything shorter, nearly all must show.
const ENOUGH = 100;
const STEP = 10;

const dock = document.querySelector(".dock");
let reported = new Set();

// Asks what is on top, since a dialog or a reveal hides as much as the dock's edge does.
function isOnScreen(element) {
  const { top, bottom, left, width, height } = element.getBoundingClientRect();
  let showing = 0;
  for (let y = Math.max(top, 0) + STEP / 2; y < Math.min(bottom, innerHeight); y += STEP) {
    if (element.contains(document.elementFromPoint(left + width / 2, y))) showing += STEP;
  }
  return showing > 0 && showing >= Math.min(ENOUGH, height - 2 * STEP);
}

async function reportSeen() {
  const delivered = [...dock.querySelectorAll("[data-seen]")];
  // What an undo takes away may come back unseen.
  reported = new Set(delivered.map((each) => each.dataset.seen).filter((id) => reported.has(id)));
  if (document.hidden) return;
  const ids = delivered.filter((each) => !reported.has(each.dataset.seen) && isOnScreen(each)).map((each) => each.dataset.seen);
  if (!ids.length) return;
  for (const id of ids) reported.add(id);
  const body = new URLSearchParams([["type", "mark_seen"], ...ids.map((id) => ["ids[]", id])]);
  const response = await fetch("commands", { method: "POST", body }).catch(() => null);
  if (!response?.ok) for (const id of ids) reported.delete(id);
}

// Each letter of a lie is given its own way to fall, once the lie has been scrolled into sight.
const inSight = new IntersectionObserver((entries) => {
  for (const { target: lie, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    inSight.unobserve(lie);
    const letters = [...lie.textContent].map((letter) => {
      const shard = Object.assign(document.createElement("span"), { textContent: letter });
      for (const name of ["--drift", "--fall", "--wait"]) shard.style.setProperty(name, Math.random());
      return shard;
    });
    lie.replaceChildren(...letters);
  }
});

function shatter() {
  for (const lie of document.querySelectorAll("[data-shatter]:not(:has(span))")) inSight.observe(lie);
}

for (const event of ["lucid:patched", "visibilitychange"]) document.addEventListener(event, shatter);

if (dock && !("watched" in document.body.dataset)) {
  for (const event of ["lucid:heard", "lucid:folded", "visibilitychange", "close", "animationend"]) document.addEventListener(event, reportSeen, true);
  for (const event of ["scroll", "toggle", "click"]) dock.addEventListener(event, () => requestAnimationFrame(reportSeen), true);
  addEventListener("resize", reportSeen);
}
