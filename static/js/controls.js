// Small helps: finding a skill, copying a link, choosing everyone, and the odds.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function filter() {
  for (const search of document.querySelectorAll("[data-filter]")) {
    for (const row of document.getElementById(search.dataset.filter).querySelectorAll("li:not(.prose li)")) {
      row.hidden = !fold(row.textContent).includes(fold(search.value));
    }
  }
}

let oddsTimer;
function refreshOdds() {
  clearTimeout(oddsTimer);
  oddsTimer = setTimeout(() => {
    for (const odds of document.querySelectorAll("[data-odds]")) {
      if (odds.offsetParent && !odds.closest("details:not([open])")) odds.dispatchEvent(new Event("refresh"));
    }
  }, 120);
}

// The switch that makes an act a delusion brings the forgery's own fields into the form.
function enableForgeries() {
  for (const box of document.querySelectorAll("[data-enables]")) {
    box.form.querySelector(".forgery").disabled = !box.checked;
  }
}

// An attack's form offers only what goes with the chosen weapon.
function suitTheWeapon() {
  for (const part of document.querySelectorAll("[data-shown-with]")) {
    const { value, dataset } = part.closest("form").querySelector("[name=weapon]:checked");
    const traits = [value, ...dataset.handling.split(" ")];
    part.disabled = part.hidden = !part.dataset.shownWith.split(" ").some((each) => traits.includes(each));
  }
}

// What means something only while another field of its form has a certain value.
function suitTheOthers() {
  for (const part of document.querySelectorAll("[data-only-with]")) {
    part.hidden = new FormData(part.closest("form")).getAll(part.dataset.onlyWith).at(-1) !== part.dataset.being;
  }
}

// Part of a name will do, when only one of the list has it.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".completes input") || /\d/.test(target.value) || !target.value.trim()) return;
  const found = [...target.list.options].filter((option) => fold(option.value).includes(fold(target.value)));
  if (found.length === 1) target.value = found[0].value;
});

for (const event of ["input", "change", "lucid:patched", "lucid:opened"]) {
  document.addEventListener(event, () => {
    filter();
    enableForgeries();
    suitTheWeapon();
    suitTheOthers();
    refreshOdds();
  });
}
document.addEventListener("toggle", refreshOdds, true);

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-hide]")) target.parentElement.hidden = true;
  if (target.dataset.clear) {
    document.getElementById(target.dataset.clear).replaceChildren();
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (target.matches("[data-toggle-all]")) {
    const boxes = [...target.parentElement.querySelectorAll("[type=checkbox]")];
    const all = boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = !all;
    refreshOdds();
  }
  if (target.matches("[data-copy]")) {
    // The clipboard API does not exist on a LAN's plain HTTP.
    target.previousElementSibling.select();
    if (document.execCommand("copy")) target.textContent = target.dataset.copy;
  }
});
