// Opening a sheet loads another page. The act bar comes along as it was left: its tab, its ticks and what was typed.

import { kept } from "./storage.js";

const bar = document.querySelector(".acts");
const saved = kept("sessionStorage", "act-bar");

const controls = () => [...bar.querySelectorAll("input:not([type=hidden]), select, textarea")];
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const stateOf = (control) => (isTick(control) ? control.checked : control.value);

function keyOf(control) {
  const act = control.form?.querySelector("[name=type]")?.value;
  return [control.closest("[id]").id, act, control.name, isTick(control) ? control.value : ""].join("|");
}

function usualState(control) {
  if (isTick(control)) return control.defaultChecked;
  return control.options ? (control.querySelector("[selected]") ?? control.options[0])?.value : control.defaultValue;
}

// Only what the keeper has changed, so that the rest goes on following the table.
addEventListener("pagehide", () => {
  const changed = controls().filter((each) => stateOf(each) !== usualState(each));
  saved.write({
    tab: bar.querySelector("[role=tab][aria-selected=true]")?.id,
    states: Object.fromEntries(changed.map((each) => [keyOf(each), stateOf(each)])),
  });
});

addEventListener("pageshow", () => {
  const before = saved.read();
  if (!before) return;
  for (const control of controls()) {
    const state = before.states[keyOf(control)] ?? usualState(control);
    // A tick that a script has set no longer follows the server's.
    if (state === stateOf(control)) continue;
    if (isTick(control)) control.checked = state;
    else if (!control.options || [...control.options].some((each) => each.value === state)) control.value = state;
  }
  const tab = document.getElementById(before.tab);
  if (tab?.offsetParent && tab.ariaSelected !== "true") {
    tab.click();
    // A focused field would swallow the one-letter shortcuts.
    document.activeElement.blur();
  }
  bar.dispatchEvent(new Event("change", { bubbles: true }));
});
