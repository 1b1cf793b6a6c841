// Bringing a scenario in. The browser keeps the files, and sends them once for the preview and once to be saved.

import { clearRefusal, isExplained, newKey, showRefusal } from "../commands.js";
import { closeDialog, dialog } from "../dialogs.js";
import { go, pane, report } from "./pane.js";

// An editor's own folders, such as `.obsidian` or `.git`, may hold more than the scenario does.
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;
const READABLE = /\.(md|markdown|txt|zip|png|jpe?g|webp|gif|avif|bmp)$|(^|\/)(lucid\.json|[^./]+)$/i;

const drafts = new WeakMap();
const openForm = () => document.getElementById("scenario");

function draftOf(form) {
  if (!drafts.has(form)) drafts.set(form, { key: newKey(), files: new Map(), corrections: new Map(), queue: Promise.resolve() });
  return drafts.get(form);
}

async function post(address, body, key) {
  const headers = { "HX-Request": "true", ...(key && { "Idempotency-Key": key }) };
  const response = await fetch(address, { method: "POST", body, headers }).catch(() => null);
  if (response?.ok) clearRefusal();
  else showRefusal(response && isExplained(response.status) ? await response.text() : null);
  return response?.ok ? document.createRange().createContextualFragment(await response.text()) : null;
}

// A browser fails the whole request for one file that has changed on disk, just as if the server were down.
async function dropUnreadable(form, files) {
  const [gone, chosen, notice] = [[], draftOf(form).files, form.querySelector("#scenario-gone")];
  for (const [path, file] of files) {
    if (await file.arrayBuffer().catch(() => null)) continue;
    gone.push(path);
    files.delete(path);
    if (chosen.get(path) === file) chosen.delete(path);
  }
  notice.hidden = !gone.length;
  notice.querySelector("b").textContent = gone.join(", ");
  return gone.length > 0;
}

function showPreview(form, answer) {
  form.querySelector("#scenario-preview").replaceChildren(answer);
  form.querySelector(".primary")?.focus({ preventScroll: true });
}

// One request at a time, so that an old answer never covers a newer one.
function send(form, files, wantsPreview) {
  const [draft, status] = [draftOf(form), form.querySelector("[role=status]")];
  draft.queue = draft.queue.then(async () => {
    if (!form.isConnected) return;
    // Nothing is saved but what the keeper has seen.
    const preview = (await dropUnreadable(form, files)) || wantsPreview;
    if (!files.size && !form.querySelector("#scenario-gone").hidden) return showPreview(form, "");
    const body = new FormData();
    for (const [path, file] of files) body.append("files", file, path);
    for (const [name, value] of draft.corrections) body.append(name, value);
    status.hidden = false;
    const answer = await post(`case-file?preview=${preview}`, body, !preview && draft.key);
    status.hidden = true;
    if (answer && preview) showPreview(form, answer);
    else if (answer) finish(answer);
  });
}

function preview(form, added = []) {
  const files = new Map(draftOf(form).files);
  // Of a file that Lucid cannot read, such as a film, only the name is sent.
  for (const [path, file] of added) if (!HIDDEN.test(path)) files.set(path, READABLE.test(path) ? file : new Blob());
  if (files.size > form.dataset.most || [...files.values()].reduce((size, file) => size + file.size, 0) > form.dataset.largest) {
    showRefusal(null);
    document.querySelector(".refusal p").textContent = form.dataset.tooLarge;
    return;
  }
  draftOf(form).files = files;
  send(form, files, true);
}

function finish(answer) {
  const { first } = answer.firstElementChild.dataset;
  closeDialog();
  report(answer);
  go(first ? `read?page=${first}` : "contents");
}

async function filesIn(entry) {
  const path = entry.fullPath.slice(1);
  if (HIDDEN.test(path)) return [];
  if (entry.isFile) return [[path, await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  // A folder gives its entries a hundred at a time.
  const [reader, found] = [entry.createReader(), []];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) found.push(...some);
  return (await Promise.all(found.map(filesIn))).flat();
}

const takesDrop = (event) => event.dataTransfer.types.includes("Files") && (openForm() || pane.contains(event.target));
document.addEventListener("dragover", (event) => takesDrop(event) && event.preventDefault());
document.addEventListener("drop", async (event) => {
  if (!takesDrop(event)) return;
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter((each) => each.kind === "file").map((each) => [each.webkitGetAsEntry(), each.getAsFile()]);
  const files = await Promise.all(items.map(([entry, file]) => (entry ? filesIn(entry) : [[file.name, file]])));
  if (!openForm()) await htmx.ajax("GET", "scenario", { target: "#dialog-body" });
  if (openForm()) preview(openForm(), files.flat());
});

dialog.addEventListener("change", ({ target }) => {
  const { form } = target;
  if (form?.id !== "scenario") return;
  const { corrections } = draftOf(form);
  if (target.type === "file") {
    preview(form, [...target.files].map((file) => [file.webkitRelativePath || file.name, file]));
    target.value = "";
  } else if (target.type === "checkbox") {
    corrections.set(target.name, target.checked);
    preview(form);
  } else if (target.value) {
    const changed = target.name ? [target] : target.closest("fieldset").querySelectorAll("select[name]");
    for (const select of changed) corrections.set(select.name, (select.value = target.value));
  }
});

dialog.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!["scenario", "copying"].includes(form.id)) return;
  event.preventDefault();
  if (form.id === "scenario") return send(form, draftOf(form).files, false);
  const answer = await post("copying", new URLSearchParams(new FormData(form)), draftOf(form).key);
  if (answer) finish(answer);
});
