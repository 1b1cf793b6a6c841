// What is asked of a player comes before all else: on their screen, and under their keyboard.

import { throwDice } from "./dice.js";
import { drain } from "./drain.js";
import { latest, showLatest } from "./latest.js";

const dock = document.querySelector(".dock");
const URGENCY = [".prompt:not(.optional)", ".turn.acting", ".prompt"];
let byKeyboard = false;
let asked, cameFrom;
let held = [];

function bringIntoSight(element) {
  const beyond = (edge) => element.getBoundingClientRect()[edge] - dock.getBoundingClientRect()[edge];
  dock.scrollTop += Math.max(0, beyond("bottom"));
  dock.scrollTop += Math.min(0, beyond("top"));
}

// Only when something comes or goes: otherwise the dock stays where its reader has scrolled it.
function arrange() {
  const before = held;
  held = [...dock.querySelectorAll(".prompt, .turn.acting")];
  const arrived = held.filter((each) => !before.includes(each));
  const isNewResult = showLatest();
  drain(isNewResult && latest);
  if (isNewResult) throwDice(latest);
  if (!arrived.length && !isNewResult && held.length === before.length) return;
  if (arrived.some((each) => !each.matches(".optional"))) {
    document.getElementById("zoom").close();
    // An old result gives way to what needs its room.
    if (!isNewResult && dock.scrollHeight > dock.clientHeight) latest.hidden = true;
  }
  // An old result may be what has just been shown up as false, or an earlier reality check that failed.
  if (!isNewResult && arrived.some((each) => each.matches(".reveal"))) latest.hidden = true;
  const notice = arrived.find((each) => each.matches(".delivered:not(.reveal)"));
  if (!notice || isNewResult) dock.scrollTop = 0;
  // The most pressing comes last, so that it wins if they do not all fit.
  const pressing = [notice, isNewResult && latest, dock.querySelector(".turn.acting"), dock.querySelector("#slot-prompts .prompt:not(.optional)")];
  pressing.filter(Boolean).forEach(bringIntoSight);
}

// At a keyboard it is one Tab away, and they are put back where they were afterwards.
function follow() {
  if (document.querySelector("dialog[open]")) return;
  const before = asked;
  // A dialog that has just closed may still hold the focus.
  const focused = document.activeElement.closest("dialog") ? document.body : document.activeElement;
  asked = URGENCY.map((each) => dock.querySelector(each)).find(Boolean);
  if (!byKeyboard || asked === before) return;
  if (!asked) return focused === document.body && cameFrom?.focus();
  if (focused.matches("textarea, input") && focused.value && !dock.contains(focused)) return;
  if (focused !== document.body && !dock.contains(focused)) cameFrom = focused;
  // Not a button, which a key already on its way down would press.
  (asked.closest("#slot-prompts") ?? asked.querySelector("summary")).focus();
}

if (dock) {
  document.addEventListener("keydown", ({ key }) => (byKeyboard ||= key === "Tab"));
  document.addEventListener("pointerdown", () => (byKeyboard = false));
  document.addEventListener("lucid:patched", arrange);
  document.addEventListener("lucid:patched", follow);
  document.addEventListener("close", follow, true);
}
