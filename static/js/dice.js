// A player's dice tumble over the sheet and land. The result is already on the page, so nothing waits for them.

import { mayMove } from "./switches.js";

const MOST_SHOWN = 12;
const TEN_SIDED = '<path class="body" d="M32 2 61 27 58 41 32 62 6 41 3 27Z"/><path class="edges" d="M32 2 14 39 32 50 50 39ZM14 39 6 41M50 39 58 41M32 50V62"/>';
const SIX_SIDED = '<rect class="body" x="5" y="5" width="54" height="54" rx="10"/>';
// Places on a grid of three by three.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

let tray;

const faces = (list) => (list ? list.split(" ").map(Number) : []);
const pip = (place) => `<circle cx="${18 + 14 * (place % 3)}" cy="${18 + 14 * Math.floor(place / 3)}" r="4.6"/>`;
const die = (shape, face, kind = "") => `<svg class="${kind}" viewBox="0 0 64 64">${shape}<g class="face">${face}</g></svg>`;
const tenSided = (text, kind) => die(TEN_SIDED, `<text x="32" y="39">${text}</text>`, kind);
const tens = (face, kind) => tenSided(String(face).padStart(2, "0"), `tens ${kind}`);

function drawn({ percentile, aside, pool }) {
  if (!percentile) return faces(pool).slice(0, MOST_SHOWN).map((face) => die(SIX_SIDED, PIPS[face].map(pip).join("")));
  const [ten, unit] = faces(percentile);
  return [tens(ten, ""), tenSided(unit, "units"), ...faces(aside).map((face) => tens(face, "aside"))];
}

export function throwDice(result) {
  const roll = result.querySelector(":is([data-percentile], [data-pool]):not(details *)");
  if (!roll || !mayMove()) return;
  tray?.remove();
  tray = Object.assign(document.createElement("div"), { className: `tray ${roll.dataset.omen ?? ""}`, ariaHidden: true });
  tray.innerHTML = drawn(roll.dataset).join("");
  for (const each of tray.children) for (const name of ["--from", "--spin", "--rest"]) each.style.setProperty(name, Math.random());
  tray.addEventListener("animationend", ({ target, currentTarget }) => target === currentTarget && target.remove());
  document.body.append(tray);
}

for (const event of ["pointerdown", "keydown"]) document.addEventListener(event, () => tray?.remove());
