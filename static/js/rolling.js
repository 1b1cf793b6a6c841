// Picking a skill raises the tray in which it is rolled.

const form = document.querySelector("form.rolling");
const skills = () => [...form.querySelectorAll("[name=skill]")];
const named = (name) => skills().find((each) => each.dataset.name === name);
let wasPicked;

function refresh() {
  // The tray may cover the skill that raised it.
  const { name = "", chance = "" } = form.querySelector("[name=skill]:checked")?.dataset ?? {};
  form.querySelector("[data-picked]").textContent = `${name} ${chance}`;
  // Not all that is rolled is on the list.
  for (const button of form.querySelectorAll("[data-pick]")) button.hidden = !named(button.dataset.pick);
}

function radioOf(target) {
  return target.dataset.pick ? named(target.dataset.pick) : target.matches("[name=skill]") && target;
}

if (form) {
  form.addEventListener("pointerdown", ({ target }) => (wasPicked = radioOf(target)?.checked));
  // A second tap rolls it as it stands.
  form.addEventListener("click", ({ target, detail }) => {
    const radio = radioOf(target);
    if (radio && detail && wasPicked) form.requestSubmit();
    else if (radio && radio !== target) radio.click();
  });
  form.querySelector(".search").addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const found = form.querySelector(".skills li:not([hidden]) input");
    found?.click();
    found?.focus();
  });
  for (const event of ["change", "lucid:patched"]) document.addEventListener(event, refresh);
  refresh();
}
