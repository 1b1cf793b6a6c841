// A loss drains from the track, over the whole screen. The result is already on the page, so a tap skips it.

import { mayMove } from "./switches.js";

const COUNTING = { after: 900, lasts: 1100 };

function read() {
  const gauge = document.querySelector(".player-head .gauge");
  const [value, most] = [gauge.querySelector("b"), gauge.querySelector("small")].map((each) => Number(each?.textContent.replace("/", "")));
  return { name: gauge.firstElementChild.title, value, most, strain: Number(document.querySelector(".fray").dataset.strain) };
}

const make = (tag, className, ...children) => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

function count(number, from, to) {
  const start = performance.now() + COUNTING.after;
  requestAnimationFrame(function step(now) {
    const done = Math.min(1, Math.max(0, (now - start) / COUNTING.lasts));
    number.textContent = Math.round(from + (to - from) * done);
    if (done < 1 && number.isConnected) requestAnimationFrame(step);
  });
}

let known = document.querySelector(".fray") && read();
let shown;

// `result` is the passage that has just arrived, if one has. An undo brings none.
export function drain(result) {
  const before = known;
  known = read();
  if (!result || known.strain <= before.strain || known.value === before.value || !mayMove()) return;
  const [number, track] = [make("b", "", before.value), make("div", "track")];
  for (const [name, { value }] of Object.entries({ "--before": before, "--after": known })) track.style.setProperty(name, Math.min(1, value / known.most));
  const lines = [...result.querySelectorAll(".line:not(details *) > span:not(.die)")].slice(0, 2).map((each) => make("p", "", each.textContent));
  shown?.remove();
  shown = Object.assign(make("div", "drain", make("span", "label", known.name), number, track, ...lines), { ariaHidden: true });
  shown.addEventListener("animationend", ({ target, currentTarget, pseudoElement }) => target === currentTarget && !pseudoElement && target.remove());
  // At the end of the tap, which would otherwise land on whatever is asked next.
  shown.addEventListener("click", ({ currentTarget }) => currentTarget.remove());
  document.body.append(shown);
  count(number, before.value, known.value);
}

document.addEventListener("keydown", () => shown?.remove());
