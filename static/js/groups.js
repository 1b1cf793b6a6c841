// On the dashboard: dragging cards into groups, and turning to one group.

import { kept } from "./storage.js";

const dropOf = (event) => event.target.closest?.("[data-beside]");
let dragged;

document.addEventListener("dragstart", (event) => {
  dragged = event.target.closest?.(".card[data-beside]")?.dataset.beside;
  // Chromium drops a drag whose page changes as it starts.
  if (dragged) setTimeout(() => document.body.classList.toggle("dragging", Boolean(dragged)));
});

document.addEventListener("dragover", (event) => {
  const target = dragged && dropOf(event);
  for (const marked of document.querySelectorAll(".drop-here")) marked.classList.remove("drop-here");
  if (!target) return;
  event.preventDefault();
  target.classList.add("drop-here");
});

document.addEventListener("drop", (event) => {
  const target = dragged && dropOf(event);
  if (!target) return;
  event.preventDefault();
  const form = document.getElementById("regroup");
  form.investigator.value = dragged;
  form.beside.value = target.dataset.beside;
  form.requestSubmit();
});

document.addEventListener("dragend", () => {
  dragged = null;
  for (const name of ["dragging", "drop-here"]) document.querySelector(`.${name}`)?.classList.remove(name);
});

const groups = () => [...document.querySelectorAll("[data-choose]")];
const membersOf = (group) => group.dataset.choose.split(" ");
// Those of the group that the keeper has turned to, and the groups as they were last seen. Both outlast opening a sheet.
let turnedTo, arrangement;
const saved = kept("sessionStorage", "turned-to");
const recall = () => ({ turnedTo, arrangement } = saved.read() ?? {});
recall();
addEventListener("pageshow", ({ persisted }) => persisted && recall());
addEventListener("pagehide", () => saved.write({ turnedTo, arrangement }));

function tick(within) {
  for (const box of within.querySelectorAll(".who[data-follows] [type=checkbox]")) {
    box.checked = box.defaultChecked && (!turnedTo || turnedTo.includes(box.value));
  }
}

document.addEventListener("lucid:opened", () => tick(document.getElementById("dialog")));

function turnTo(group) {
  turnedTo = group ? membersOf(group) : null;
  tick(document.querySelector(".acts"));
  document.querySelector(".acts").dispatchEvent(new Event("change", { bubbles: true }));
}

function mark() {
  for (const group of groups()) group.ariaPressed = group.dataset.choose === turnedTo?.join(" ");
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.choose) return;
  turnTo(target.ariaPressed === "true" ? null : target);
  mark();
});

// The ticks follow the group as people come and go, and are everyone's again after a reunion.
document.addEventListener("lucid:patched", () => {
  // An open sheet hides the groups, which is no reunion.
  if (!document.getElementById("slot-party")) return;
  const now = groups().map(membersOf).join(";");
  if (turnedTo && now !== arrangement) {
    const stayed = (group) => membersOf(group).filter((id) => turnedTo.includes(id)).length;
    turnTo(groups().sort((one, other) => stayed(other) - stayed(one))[0]);
  }
  arrangement = now;
  mark();
});
