// The reading pane. Its place is the address's fragment, such as `#read?page=…`, so that Back and reloading work.

import { addToHistory } from "../back.js";
import { isExplained, showRefusal } from "../commands.js";
import { kept } from "../storage.js";

const CLOSED = "closed";
const PLACE = /^(closed|contents|read|write|search)(\?|$)/;

export const pane = document.getElementById("case");
export const body = document.getElementById("case-body");
const done = document.getElementById("case-done");
const opener = document.getElementById("case-opener");
// It outlasts opening a sheet, which loads another page.
const last = kept("sessionStorage", "case-file");
const scrolls = new Map();
let shown, lastOpen, refreshing;
let asked = 0;

export const place = () => (PLACE.test(location.hash.slice(1)) ? location.hash.slice(1) : CLOSED);
const isWriting = () => shown?.startsWith("write");

export function go(to, replace = false) {
  addToHistory(`#${to}`, replace || to === place());
  return show();
}

async function show() {
  const [wanted, turn] = [place(), ++asked];
  if (shown && !pane.hidden) scrolls.set(shown, body.scrollTop);
  if (wanted !== CLOSED) {
    const request = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15000) };
    const response = await fetch(`case/${wanted}`, request).catch(() => null);
    const text = await response?.text().catch(() => null);
    if (turn !== asked) return;
    // A page that was thrown away, or whose making was undone.
    if (response?.status === 404) return gone(wanted);
    if (!response?.ok || text === null) return failed(wanted, response && isExplained(response.status) ? text : null);
    await htmx.swap({ target: body, text, swap: `${wanted === shown ? "innerMorph" : "innerHTML"} settle:0`, sourceElement: body });
    lastOpen = wanted;
  }
  const moved = wanted !== shown;
  if (moved && shown) done.querySelector(":scope > :not([data-fresh])")?.remove();
  done.firstElementChild?.removeAttribute("data-fresh");
  last.write((shown = wanted));
  pane.hidden = wanted === CLOSED;
  opener.ariaExpanded = !pane.hidden;
  if (moved) arrive(wanted);
}

function gone(wanted) {
  if (document.dispatchEvent(new CustomEvent("lucid:page-gone", { detail: wanted, cancelable: true }))) go("contents", true);
}

// A refresh that fails says nothing: the page has its own notice of a lost connection.
function failed(wanted, html) {
  if (wanted === shown) return;
  showRefusal(html);
  history.replaceState(history.state, "", `#${shown ?? CLOSED}`);
}

function arrive(at) {
  const heading = new URLSearchParams(at.split("?")[1]).get("heading");
  body.scrollTop = scrolls.get(at) ?? 0;
  if (heading) body.querySelector(`[data-heading="${CSS.escape(heading)}"]`)?.scrollIntoView();
  // The link that had the focus has gone.
  const lost = document.activeElement === document.body || (pane.hidden && pane.contains(document.activeElement));
  if (lost && navigator.userActivation?.isActive) (pane.hidden ? opener : body).focus({ preventScroll: true });
  document.dispatchEvent(new Event("lucid:page-shown"));
}

// What is being typed is never replaced.
function refresh() {
  clearTimeout(refreshing);
  refreshing = setTimeout(() => pane.hidden || isWriting() || shown !== place() || show(), 100);
}

// Preparation has no journal line, so its undo is offered here.
export function report(html) {
  done.replaceChildren(html);
  done.firstElementChild.dataset.fresh = "";
  htmx.process(done);
}

document.addEventListener("lucid:done", ({ detail: { form, id, action } }) => {
  const { done: words, then } = form?.dataset ?? {};
  if (done.contains(form)) done.replaceChildren();
  if (words && action) {
    const notice = document.getElementById("case-undo").content.cloneNode(true);
    notice.querySelector("p").textContent = words;
    notice.querySelector("[name=action]").value = action;
    report(notice);
  }
  const scene = form?.querySelector("[name=type][value=play_scene] ~ [name=scene], [name=scene]:has(~ [value=play_scene])");
  if (then === "read") go(`read?page=${id}`, true);
  else if (then === "contents") go("contents", true);
  else if (scene && !(pane.hidden || isWriting())) go(`read?page=${scene.value}`);
  else refresh();
});

document.addEventListener("click", (event) => {
  const to = event.target.closest("a[href^='#']")?.getAttribute("href").slice(1);
  if (!PLACE.test(to) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(to).then(() => pane.hidden || pane.scrollIntoView({ block: "nearest" }));
});

opener.addEventListener("click", () => go(pane.hidden ? (lastOpen ?? currentScene() ?? "contents") : CLOSED));
document.getElementById("case-back").addEventListener("click", () => history.back());
document.addEventListener("lucid:patched", refresh);
addEventListener("popstate", () => place() === shown || show());

function currentScene() {
  return document.querySelector("[data-current-scene]")?.getAttribute("href").slice(1);
}

// The scene under way opens by itself, where there is room for it beside the party.
const hasRoom = matchMedia("(min-width: 75rem)").matches;
const first = PLACE.test(location.hash.slice(1)) ? place() : (last.read() ?? (hasRoom && currentScene()));
if (first && first !== CLOSED) go(first, true);
else shown = CLOSED;
