// What each browser chooses for itself: effects, sound, and a screen that stays awake.

import { kept } from "./storage.js";

const stored = kept("localStorage", "switches");
const chosen = { effects: true, ...stored.read() };

export const isOn = (name) => Boolean(chosen[name]);
export const mayMove = () => isOn("effects") && !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

function show() {
  document.documentElement.classList.toggle("effects", isOn("effects"));
  for (const box of document.querySelectorAll("[data-switch]")) box.checked = isOn(box.dataset.switch);
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.switch) return;
  chosen[target.dataset.switch] = target.checked;
  stored.write(chosen);
  show();
  document.dispatchEvent(new CustomEvent("lucid:switched", { detail: target.dataset.switch }));
});
document.addEventListener("htmx:after:swap", show);
show();
