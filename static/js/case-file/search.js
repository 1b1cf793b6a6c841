// The one search: a key, a word, Enter.

import { body, go, pane, place } from "./pane.js";

const field = document.getElementById("case-search");
const results = () => [...body.querySelectorAll(".results :is(a, button)")];
let searching, timer;

function search() {
  clearTimeout(timer);
  timer = null;
  // A whole word is one step of Back.
  const again = place().startsWith("search");
  searching = go(field.value.trim() ? `search?${new URLSearchParams({ words: field.value })}` : "contents", again);
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select");
  const isKey = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !isTyping;
  if (!isKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  // At once, so that no letter of the word is taken for a shortcut.
  if (pane.hidden) go("contents");
  pane.hidden = false;
  field.focus();
  field.select();
});

field.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(search, 120);
});

pane.addEventListener("keydown", async (event) => {
  if (event.target === field && event.key === "Enter") {
    if (timer || !place().startsWith("search")) search();
    await searching;
    field.blur();
    results()[0]?.click();
  }
  const [step, stops] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], [field, ...results()]];
  if (!step || !stops.includes(event.target)) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
});

body.addEventListener("click", ({ target }) => {
  const { act, skill } = target.closest("[data-act]")?.dataset ?? {};
  const tab = document.getElementById(`tab-${act}`);
  if (tab?.offsetParent) tab.click();
  if (skill) document.querySelector("#panel-roll [name=skill]").value = skill;
});

document.addEventListener("lucid:page-shown", () => {
  if (document.activeElement !== field) field.value = new URLSearchParams(place().split("?")[1]).get("words") ?? "";
});
