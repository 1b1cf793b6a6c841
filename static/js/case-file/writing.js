// Writing a page. Until the server has it the browser keeps it, through a closed tab or a lost connection.

import { isExplained, showRefusal } from "../commands.js";
import { kept } from "../storage.js";
import { body, go, place } from "./pane.js";

// Each page's fields, by its place in the pane.
const stored = kept("localStorage", "page-drafts");
const unsaved = document.getElementById("case-drafts");
// With storage turned off, they last as long as the page.
let inMemory = {};
const drafts = () => stored.read() ?? inMemory;
const form = () => document.getElementById("writing");

function keep(at, fields) {
  inMemory = { ...drafts(), [at]: fields };
  if (!fields) delete inMemory[at];
  // If storage is full, an older draft must not be read back in this one's place.
  stored.forget();
  stored.write(inMemory);
}

function restore(fields) {
  for (const [name, value] of Object.entries(fields)) {
    const control = form().querySelector(`[name="${name}"]:not([type=hidden])`) ?? form().querySelector(`[name="${name}"]`);
    if (control?.type === "checkbox") control.checked = value === "true";
    else if (control && name !== "picture") control.value = value;
  }
  const picture = document.getElementById("page-picture");
  picture.replaceChildren();
  if (!fields.picture) return;
  const input = Object.assign(document.createElement("input"), { type: "hidden", name: "picture", value: fields.picture });
  picture.append(input, Object.assign(new Image(), { src: `pictures/${fields.picture}`, alt: "" }));
}

function listDrafts() {
  const others = Object.entries(drafts()).filter(([at]) => at !== place());
  const links = others.map(([at, { title }]) => Object.assign(document.createElement("a"), { href: `#${at}`, textContent: title || "…" }));
  unsaved.replaceChildren(unsaved.dataset.label, ...links);
  unsaved.hidden = !links.length;
}

async function preview(button) {
  const [shown, text] = [document.getElementById("page-preview"), form().querySelector(".text")];
  const wanted = shown.hidden;
  if (wanted) {
    const request = { method: "POST", body: new URLSearchParams(new FormData(form())), headers: { "HX-Request": "true" } };
    const response = await fetch("case/preview", request).catch(() => null);
    if (!response?.ok) return showRefusal(response && isExplained(response.status) ? await response.text() : null);
    shown.innerHTML = await response.text();
  }
  [shown.hidden, text.hidden, button.ariaPressed] = [!wanted, wanted, wanted];
}

function discard(button) {
  if (drafts()[form().dataset.at] && !confirm(button.dataset.confirm)) return;
  keep(form().dataset.at, null);
  const page = form().elements.page?.value;
  go(page ? `read?page=${page}` : "contents", true);
}

document.addEventListener("lucid:page-shown", () => {
  listDrafts();
  if (!form() || !place().startsWith("write")) return;
  form().dataset.at = place();
  if (drafts()[place()]) restore(drafts()[place()]);
  form().querySelector("[autofocus]")?.focus();
});

// What was being written on a page that has gone becomes a new one.
document.addEventListener("lucid:page-gone", (event) => {
  const draft = drafts()[event.detail];
  if (!draft) return;
  event.preventDefault();
  const { page, opened_on, ...fields } = draft;
  const at = `write?${new URLSearchParams({ title: fields.title })}`;
  keep(event.detail, null);
  keep(at, fields);
  go(at, true);
});

body.addEventListener("input", ({ target }) => {
  if (form()?.contains(target)) keep(form().dataset.at, Object.fromEntries(new FormData(form())));
});

body.addEventListener("click", ({ target }) => {
  if (target.id === "page-previewing") preview(target);
  if (target.id === "page-discard") discard(target);
});

body.addEventListener("keydown", (event) => {
  if (!form() || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form().requestSubmit();
});

// A new tab says at once that something was left unsaved.
if (place() === "closed" && !location.hash && Object.keys(drafts()).length) go("contents", true);

document.addEventListener("lucid:done", ({ detail }) => detail.form?.id === "writing" && keep(detail.form.dataset.at, null));
