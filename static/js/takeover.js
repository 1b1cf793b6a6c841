// Some things take a player's whole screen, one at a time, until they are dealt with or folded away.

import { kept } from "./storage.js";
import { isOn } from "./switches.js";

const stored = kept("sessionStorage", "folded");
const folded = new Set(stored.read());
let present = [];

const whole = () => document.querySelector("[data-whole]");

function arrange() {
  const candidates = [...document.querySelectorAll("[data-takeover]")];
  const keys = candidates.map((each) => each.dataset.takeover);
  // What has gone may come again, and is then new.
  for (const key of present) if (!keys.includes(key)) folded.delete(key);
  present = keys;
  stored.write([...folded]);
  // Nothing stands between a player and what the table is waiting for.
  const pressing = document.querySelector(".reveal") ?? document.querySelector("#slot-prompts .prompt:not(.optional)");
  const wanted = (each) => !folded.has(each.dataset.takeover) && isOn("effects");
  const chosen = candidates.find((each) => wanted(each) && (pressing ?? each) === each);
  for (const each of candidates) each.toggleAttribute("data-whole", each === chosen);
}

function fold() {
  if (!whole()) return;
  folded.add(whole().dataset.takeover);
  arrange();
  document.dispatchEvent(new Event("lucid:folded"));
}

if (document.querySelector(".dock")) {
  htmx.config.morphIgnore.push("data-whole");
  for (const event of ["lucid:patched", "lucid:switched"]) document.addEventListener(event, arrange);
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-fold]")) fold();
    // The stage stands where the sheet does.
    if (target.closest("[role=tab]")) document.querySelector("#slot-stage details")?.removeAttribute("open");
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && fold());
  // Or the keyboard would be at work on something that cannot be seen.
  document.addEventListener("keyup", ({ key, target }) => key === "Tab" && !target.closest("[data-whole], dialog") && fold());
  arrange();
}
