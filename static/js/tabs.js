// Tabs, and the keeper's one-letter shortcuts.

import { clearRefusal } from "./commands.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
// A tab stays out of sight until it has something to show.
const shown = () => tabs.filter((tab) => tab.offsetParent);
const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));

const wide = matchMedia("(min-width: 64rem)");
// A player's journal, when it has a column of its own.
const standsApart = (tab) => wide.matches && tab.id === "tab-journal";

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen && !standsApart(tab);
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    select(tab);
    clearRefusal();
    panelOf(tab).parentElement.scrollTop = 0;
    if (tab.dataset.key) panelOf(tab).querySelector(".field input, .field textarea")?.focus();
  });
  tab.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = shown().at((shown().indexOf(tab) + step) % shown().length);
    select(next);
    next.focus();
  });
}

let first;
function selectTheFirstIfNew() {
  if (shown()[0] === first) return;
  const selected = shown().find((tab) => tab.ariaSelected === "true");
  if (shown()[0] && (!selected || !first || first.offsetParent)) select(shown()[0]);
  first = shown()[0];
}
selectTheFirstIfNew();
document.addEventListener("lucid:patched", selectTheFirstIfNew);
wide.addEventListener("change", () => first && select(shown().find((tab) => tab.ariaSelected === "true") ?? first));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  if (event.target.matches("input:not([type=checkbox]), textarea, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const control = /^[a-z]$/i.test(event.key) && document.querySelector(`[data-key="${event.key.toUpperCase()}"]`);
  if (control?.offsetParent) {
    event.preventDefault();
    control.click();
  }
});
