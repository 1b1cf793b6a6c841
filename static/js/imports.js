// Importing. The browser keeps the files, and sends them again with each correction: the server stores no draft.

import { clearRefusal, isExplained, newKey, showRefusal } from "./commands.js";
import { closeDialog, dialog } from "./dialogs.js";

const drafts = new WeakMap();
const openForm = () => document.getElementById("import");

function draftOf(form) {
  if (!drafts.has(form)) drafts.set(form, { key: newKey(), files: [], corrections: new Map(), queue: Promise.resolve() });
  return drafts.get(form);
}

// One request at a time, so that an old answer never covers a newer one.
function inTurn(form, task) {
  const [draft, status] = [draftOf(form), form.querySelector("[role=status]")];
  draft.queue = draft.queue.then(async () => {
    if (!form.isConnected) return;
    status.hidden = false;
    await task(draft).catch(() => showRefusal(null));
    status.hidden = true;
  });
}

async function send(form, files, address, headers) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  for (const [name, value] of draftOf(form).corrections) body.append(name, value);
  const response = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true", ...headers } });
  if (response.ok) clearRefusal();
  else showRefusal(isExplained(response.status) ? await response.text() : null, { request: { form } });
  return response.ok ? response : null;
}

async function preview(form, files, parts) {
  const response = await send(form, files, "imports?preview=true");
  if (!response || !form.isConnected) return false;
  const answer = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of answer.querySelectorAll(parts)) {
    const shown = document.getElementById(part.id);
    // A button that is being pressed must stay where it is.
    if (shown.innerHTML !== part.innerHTML) shown.replaceChildren(...part.childNodes);
    shown.hidden = false;
  }
  showDerived(form, answer);
  htmx.process(form);
  return true;
}

// A correction may change other fields: hit points follow CON, and an attack its skill.
function showDerived(form, answer) {
  const { corrections } = draftOf(form);
  for (const { name, value } of answer.querySelectorAll(".number input")) {
    const shown = form.elements[name];
    if (shown && !corrections.has(name) && shown.value === shown.defaultValue) shown.value = shown.defaultValue = value;
  }
}

function add(form, files, then) {
  inTurn(form, async (draft) => {
    const all = [...draft.files, ...files];
    if (all.reduce((size, file) => size + file.size, 0) > form.dataset.largest) {
      showRefusal(null);
      document.querySelector(".refusal p").textContent = form.dataset.tooLarge;
    } else if (await preview(form, all, "#import-preview, #import-foot")) {
      const first = form.querySelectorAll(".read-file")[draft.files.length];
      draft.files = all;
      then?.(first);
      first?.scrollIntoView();
    }
  });
}

function readPaste(form) {
  const { pasted } = form.elements;
  // Text that could not be read stays, to be mended.
  add(form, [new File([pasted.value], pasted.dataset.name)], (read) => {
    if (read.querySelector(".newcomer")) pasted.value = "";
    draftOf(form).unreadable = pasted.value;
  });
}

async function save(form, draft) {
  // One key for the whole dialog: if an import whose answer was lost did arrive, no second one follows it.
  const response = await send(form, draft.files, "imports", { "Idempotency-Key": draft.key });
  if (!response) return;
  form.remove();
  if (response.headers.has("HX-Redirect")) location.assign(response.headers.get("HX-Redirect"));
  else closeDialog();
}

dialog.addEventListener("change", ({ target }) => {
  const { form } = target;
  if (form?.id !== "import") return;
  if (target.type === "file") {
    add(form, [...target.files]);
    target.value = "";
  } else if (target.name) {
    draftOf(form).corrections.set(target.name, target.type === "checkbox" ? target.checked : target.value);
    inTurn(form, (draft) => preview(form, draft.files, "[data-outcome]"));
  }
});

dialog.addEventListener("click", ({ target }) => target.matches("[data-read]") && readPaste(target.form));

// Enter in a correction shows what comes of it. Only the button saves.
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#import .field input")) return;
  event.preventDefault();
  event.target.dispatchEvent(new Event("change", { bubbles: true }));
});

dialog.addEventListener("submit", (event) => {
  if (event.target.id !== "import") return;
  event.preventDefault();
  const form = event.target;
  const { value } = form.elements.pasted;
  // Nothing is saved unseen, so a paste that waits is read and shown first.
  if (value.trim() && value !== draftOf(form).unreadable) readPaste(form);
  else inTurn(form, (draft) => save(form, draft));
});

// While the dialog is open, a file dropped beside it would otherwise replace the page.
document.addEventListener("dragover", (event) => openForm() && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!openForm() || !event.dataTransfer.files.length) return;
  event.preventDefault();
  add(openForm(), [...event.dataTransfer.files]);
});
