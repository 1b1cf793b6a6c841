// The keeper drags runners along the strip, or nudges them with the arrow keys, and fills in a chase's form.

const NUDGES = { ArrowLeft: -1, ArrowRight: 1 };
// A press that moves less than this is a click, which opens the runner's dialog.
const DRAG_PIXELS = 8;
let held, dropped;

const spotOf = (element) => element?.closest("[data-location]");

function place(runner, location) {
  const form = document.querySelector("#place-runner form");
  form.elements.runner.value = runner.dataset.runner;
  form.elements.location.value = location;
  form.requestSubmit();
}

// The nearest one, so that a drop on a gap is not lost.
function spotAt({ clientX, clientY }) {
  const strip = held.runner.closest(".strip");
  const { top, bottom } = strip?.getBoundingClientRect() ?? {};
  if (!(clientY > top - 40 && clientY < bottom + 40)) return null;
  const away = (spot) => Math.abs(spot.getBoundingClientRect().left + spot.offsetWidth / 2 - clientX);
  return [...strip.querySelectorAll("[data-location]")].sort((one, other) => away(one) - away(other))[0];
}

function letGo() {
  for (const each of document.querySelectorAll(".strip :is(.lifted, .drop-here)")) each.classList.remove("lifted", "drop-here");
}

document.addEventListener("pointerdown", ({ target, clientX }) => {
  const runner = target.closest("[data-runner]");
  [held, dropped] = [runner && { runner, clientX }, false];
});

document.addEventListener("pointermove", (event) => {
  if (!held || !(held.moved ||= Math.abs(event.clientX - held.clientX) > DRAG_PIXELS)) return;
  letGo();
  held.runner.classList.add("lifted");
  spotAt(event)?.classList.add("drop-here");
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    const spot = held?.moved && type === "pointerup" && spotAt(event);
    if (spot && spot !== spotOf(held.runner)) place(held.runner, spot.dataset.location);
    [held, dropped] = [null, held?.moved];
    letGo();
  });
}

document.addEventListener("click", (event) => dropped && event.detail && event.stopPropagation(), true);

document.addEventListener("keydown", (event) => {
  const runner = event.target.closest?.("[data-runner]");
  if (!runner || !NUDGES[event.key]) return;
  event.preventDefault();
  place(runner, Math.max(0, Number(spotOf(runner).dataset.location) + NUDGES[event.key]));
});

document.addEventListener("click", ({ target }) => {
  const { route, tick } = target.dataset;
  if (route) target.form.elements.lines.value = route;
  if (!tick) return;
  const boxes = [...target.parentElement.querySelectorAll("input")].filter((box) => tick.split(" ").includes(box.value));
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
});

// A driver is asked for once there is a vehicle, from among those ticked on that side.
function offerDrivers({ target }) {
  const side = target.closest(".chase-side");
  const part = side?.querySelector("[data-driver]");
  if (!part) return;
  part.hidden = !side.querySelector("[name$=_vehicle]").value;
  const ticked = ["", ...[...side.querySelectorAll("input:checked")].map((box) => box.value)];
  const choice = part.querySelector("select");
  for (const option of choice.options) option.hidden = option.disabled = !ticked.includes(option.value);
  if (!ticked.includes(choice.value)) choice.value = "";
}
for (const type of ["change", "click"]) document.addEventListener(type, offerDrivers);
