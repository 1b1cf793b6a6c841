// Sending commands: once each, with refusals shown beside what was typed.

import { closeDialog, dialog, previousDialog, reloadDialog } from "./dialogs.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

// Commands that got no answer. Sent again, they carry the same key, and so count once.
const unanswered = new Map();
let lastTap, refused;

// A counter, such as Round, is meant to be pressed several times in a row. Each press is a command of its own.
const isCounter = (button) => button?.matches(".counter");
for (const button of document.querySelectorAll("button.counter")) button.form.setAttribute("hx-sync", "this:queue all");

// The second tap may land on whatever has taken the first one's place, so it is told by position.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    // A refusal may put Overrule under the finger.
    if (!event.detail || !(button?.type === "submit" || button?.dataset.again)) return;
    const near = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
    if (near && !isCounter(button) && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds) event.preventDefault();
    else lastTap = event;
  },
  true,
);

// Through a player's eyes the keeper looks, and touches nothing.
if ("watched" in document.body.dataset) document.addEventListener("htmx:config:request", (event) => event.preventDefault());

// Past 500, only a database that cannot be written comes with words worth showing.
export const isExplained = (status) => status < 500 || status === 507;
const isCommand = (ctx) => ctx.request.action === "commands";
const signature = (ctx) => String(new URLSearchParams(ctx.request.body));

export function newKey() {
  // crypto.randomUUID does not exist on a LAN's plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join("-");
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!isCommand(ctx)) return;
  const { body, form, headers, submitter } = ctx.request;
  if (form?.matches(".changes-only")) leaveOutUnchanged(form, body);
  const only = submitter?.dataset.only?.split(" ");
  for (const name of [...body.keys()]) if (only && ![...only, "type"].includes(name)) body.delete(name);
  // Or a ticked "It is a delusion", which comes later in the form, would win.
  if (only && submitter.name === "type") body.set("type", submitter.value);
  ctx.signature = signature(ctx);
  headers["Idempotency-Key"] = unanswered.get(ctx.signature) ?? newKey();
  if (isCounter(submitter)) unanswered.delete(ctx.signature);
  else keepKey(ctx);
});

function keepKey({ signature, request }) {
  if (signature) unanswered.set(signature, request.headers["Idempotency-Key"]);
}

// So that saving a form does not put back what somebody else changed while it was open.
function leaveOutUnchanged(form, body) {
  for (const input of form.querySelectorAll(".field input, .cameos :checked")) {
    if (input.type === "radio" ? input.defaultChecked : input.value === input.defaultValue) body.delete(input.name);
  }
}

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { status } = ctx.response;
  if (status < 500) unanswered.delete(ctx.signature);
  else keepKey(ctx);
  if (status >= 400) {
    event.preventDefault();
    showRefusal(isExplained(status) ? ctx.text : null, ctx);
  } else if (isCommand(ctx)) {
    finish(ctx.request.form, ctx.response.headers);
  }
});

// Listened for on the document: a live update may have removed the form before its answer came.
document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!ctx?.request) return;
  if (!(ctx.response?.status < 500)) keepKey(ctx);
  showRefusal(null, ctx);
});

function finish(form, headers) {
  clearRefusal();
  const then = form?.dataset.then;
  // The keeper wants to see what came of it, unless they are working their way back through the journal.
  if (!form?.closest(".journal")) document.querySelector(".record ol")?.scrollTo(0, 0);
  if (then === "reset") reset(form);
  if (dialog.contains(form) && then === "close") closeDialog();
  if (dialog.contains(form) && then === "reload") reloadDialog();
  if (dialog.contains(form) && then === "back") previousDialog();
  const detail = { form, id: headers.get("Lucid-Id"), action: headers.get("Lucid-Action") };
  document.dispatchEvent(new CustomEvent("lucid:done", { detail }));
}

function reset(form) {
  const kept = [...form.querySelectorAll("[data-keep] input, input[data-keep], select[data-keep]")].map((i) => [i, i.value, i.checked]);
  form.reset();
  for (const [input, value, checked] of kept) Object.assign(input, { value, checked });
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

export function clearRefusal() {
  for (const notice of document.querySelectorAll(".notice")) notice.replaceChildren();
  for (const field of document.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

// With no HTML, it says that the server did not answer.
export function showRefusal(html, ctx) {
  clearRefusal();
  refused = ctx;
  const notice = dialog.open ? dialog.querySelector(".notice") : document.getElementById("notice");
  notice.innerHTML = html ?? document.getElementById("no-answer").innerHTML;
  const name = notice.firstElementChild?.dataset.field;
  const field = [...(ctx?.request.form?.elements ?? [])].find((each) => name && each.name.replace("!", "") === name);
  if (!field || field.type === "hidden") return;
  const label = field.closest(".field")?.firstElementChild.textContent;
  if (label) notice.querySelector("p").prepend(`${label} — `);
  field.closest("details")?.setAttribute("open", "");
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

// A refusal's buttons send the refused command again, with one field changed: a switch, or what was meant.
async function sendAgain(name, value) {
  const ctx = refused;
  ctx.request.body.set(name, value);
  ctx.request.headers["Idempotency-Key"] = (ctx.againKeys ??= {})[`${name}=${value}`] ??= newKey();
  try {
    const response = await fetch("commands", { method: "POST", body: ctx.request.body, headers: ctx.request.headers });
    if (response.ok) finish(ctx.request.form, response.headers);
    else showRefusal(isExplained(response.status) ? await response.text() : null, ctx);
  } catch {
    showRefusal(null, ctx);
  }
}

document.addEventListener("click", ({ target, defaultPrevented }) => {
  if (target.closest("[data-dismiss]")) clearRefusal();
  if (defaultPrevented) return;
  if (target.dataset.again) sendAgain(target.dataset.again, "true");
  if (target.dataset.instead) sendAgain(target.closest(".refusal").dataset.field, target.dataset.instead);
});
dialog.addEventListener("close", clearRefusal);
