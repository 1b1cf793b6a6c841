// Private notes are saved as they are typed. Until the server has them the browser keeps them, even through a reload.

import { showRefusal } from "./commands.js";

const PAUSE = 600;
const KEY = `lucid-notes:${location.pathname}`;
const OWN_VERSIONS = 4;

const field = () => document.getElementById("notes");
const warning = document.getElementById("notes-unsaved");
// What is typed and not yet saved, or null.
let draft = null;
// What this browser has lately started from or sent. Any other text on the server was written elsewhere.
let own = [];
let cutOff = false;
let sending = false;
let timer;

function keep(text) {
  draft = text;
  try {
    if (draft === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify({ draft, own }));
  } catch {
    // With storage turned off, the draft lasts as long as the page.
  }
}

function recover() {
  try {
    ({ draft, own } = JSON.parse(localStorage.getItem(KEY)) ?? { draft, own });
  } catch {
    return;
  }
  cutOff = draft !== null;
  showDraft();
}

function claim(text) {
  own = [...own.filter((each) => each !== text.trim()), text.trim()].slice(-OWN_VERSIONS);
}

// An update puts the server's text into a field that has lost the focus.
function showDraft() {
  if (draft !== null && field().value !== draft) field().value = draft;
  warning.hidden = !cutOff;
}

async function save() {
  clearTimeout(timer);
  if (draft === null || sending || cutOff) return;
  const text = draft;
  claim(text);
  keep(text);
  sending = true;
  const body = new URLSearchParams({ type: "write_notes", "text!": text });
  const request = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15000) };
  const response = await fetch("commands", request).catch(() => null);
  sending = false;
  // Sending again would not mend what is wrong with the text itself.
  const refused = response?.status === 422;
  cutOff = !response?.ok && !refused;
  if (draft !== text) save();
  else if (response?.ok) keep(null);
  showDraft();
  if (refused || response?.status === 507) showRefusal(await response.text());
}

// The page is up to date by now, so what another device wrote meanwhile is known, and is kept too.
function resume() {
  if (cutOff) {
    const saved = field().defaultValue.trim();
    if (!own.includes(saved) && !draft.includes(saved)) keep(`${saved}\n\n${draft}`);
    claim(saved);
  }
  showDraft();
  if (!cutOff) return;
  cutOff = false;
  save();
}

function typed() {
  if (draft === null) claim(field().defaultValue);
  keep(field().value);
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

if (field() && !("watched" in document.body.dataset)) {
  recover();
  document.addEventListener("input", ({ target }) => target === field() && typed());
  document.addEventListener("change", ({ target }) => target === field() && save());
  document.addEventListener("visibilitychange", save);
  document.addEventListener("lucid:heard", resume);
}
