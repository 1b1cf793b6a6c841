// Making an investigator: the running totals, numbers that swap places, and the draft. The server checks it all again.

import "./back.js";
import { clearRefusal } from "./commands.js";
import { kept } from "./storage.js";

const body = document.getElementById("dialog-body");
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const valueOf = (input) => parseInt(input.value || input.placeholder) || 0;
let shownStage;

function pointsLeft(form) {
  const budget = form.querySelector("[data-budget]").dataset;
  const spent = (pool) => sum([...form.querySelectorAll(`[data-pool=${pool}]`)].map((i) => valueOf(i) - i.placeholder));
  const over = spent("occupation") - budget.occupation;
  return { occupation: Math.max(0, -over), interests: budget.interests - spent("interests") - Math.max(0, over) };
}

function tally() {
  const form = body.querySelector("[data-stage]");
  if (!form) return;
  form.querySelector(".own-calling")?.toggleAttribute("disabled", Boolean(form.elements.calling.value));
  if (form.elements.xp) {
    const chosen = [...form.querySelectorAll("[data-xp]")].map(valueOf);
    form.elements.xp.value = sum([Number(form.querySelector("[data-earlier-xp]").dataset.earlierXp), ...chosen]);
  }
  if (!form.querySelector("[data-budget]")) return;
  const unspent = sum(Object.values(pointsLeft(form)));
  form.querySelector(".unspent").hidden = unspent <= 0;
  form.querySelector(".unspent b").textContent = unspent;
  for (const [pool, left] of Object.entries(pointsLeft(form))) {
    form.elements[`${pool}_left`].value = left;
    form.elements[`${pool}_left`].classList.toggle("over", left < 0);
  }
}

// To the next round number, and never past what is left to spend.
function step({ form, dataset, parentElement }) {
  const input = parentElement.querySelector("input");
  const [now, base, by] = [valueOf(input), Number(input.placeholder), Number(dataset.step)];
  const left = pointsLeft(form);
  const affordable = now + Math.max(0, left.interests) + (input.dataset.pool === "occupation" ? left.occupation : 0);
  const round = (Math.floor(now / by) + 1) * by;
  const value = Math.max(base, Math.min(round, affordable, input.dataset.highest));
  input.value = value === base ? "" : value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function swap(select) {
  const all = [...select.closest("[data-swaps]").querySelectorAll("select")];
  const held = (each) => each.dataset.held ?? each.querySelector("[selected]")?.value;
  const twin = all.find((each) => each !== select && each.value === select.value);
  if (twin) twin.value = held(select);
  for (const each of all) each.dataset.held = each.value;
}

// Kept by the browser, so that it outlives the dialog, a reload and the tab.
const saved = kept("localStorage", "draft");

function keepDraft() {
  const form = body.querySelector("[data-stage]");
  // A blank first stage does not replace an earlier draft.
  if (!form?.elements.name?.value && !form?.elements.calling?.value) return;
  const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  saved.write({ stage: form.dataset.stage, fields });
}

function offerDraft() {
  const button = body.querySelector("[data-resume]");
  const draft = button && saved.read();
  if (!draft) return;
  const { form } = button;
  for (const [name, value] of draft.fields) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  form.setAttribute("hx-post", `creation?stage=${draft.stage}`);
  form.hidden = false;
  htmx.process(form);
  button.focus();
}

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const made = ctx.request.action === "commands" && ctx.request.form?.dataset.stage && ctx.response.status < 400;
  if (made) saved.forget();
});

body.addEventListener("input", tally);
body.addEventListener("click", ({ target }) => target.dataset.step && step(target));
body.addEventListener("change", ({ target }) => {
  if (target.closest("[data-swaps]")) swap(target);
  if (target.name === "calling" && !target.value) target.form.elements.occupation.focus();
});
for (const event of ["input", "change"]) body.addEventListener(event, keepDraft);

document.addEventListener("lucid:opened", () => {
  const stage = body.querySelector("[data-stage]")?.dataset.stage;
  if (stage) clearRefusal();
  if (stage && stage !== shownStage) {
    body.scrollTo(0, 0);
    body.querySelector("[data-stage]").focus({ preventScroll: true });
  }
  shownStage = stage;
  tally();
  keepDraft();
  offerDraft();
});
