// Uploading a handout's picture or a portrait, and looking at one closely.

import { clearRefusal, isExplained, showRefusal } from "./commands.js";

function place(html, into, form) {
  if (into.matches("textarea")) {
    const { value } = new DOMParser().parseFromString(html, "text/html").querySelector("[name=picture]");
    return into.setRangeText(`![[${value}.webp]]`, into.selectionStart, into.selectionEnd, "end");
  }
  into.innerHTML = html;
  if (form.elements.text?.value.trim() === "") form.elements.style.value = "picture";
}

document.addEventListener("change", async ({ target: input }) => {
  const file = input.dataset.upload && input.files[0];
  if (!file) return;
  if (file.size > input.dataset.largest) {
    showRefusal(null);
    document.querySelector(".refusal p").textContent = input.dataset.tooLarge;
    return;
  }
  const waiting = [input, input.form.querySelector(".primary")];
  for (const control of waiting) control.disabled = true;
  try {
    const response = await fetch(input.dataset.address ?? "pictures", { method: "POST", body: file, headers: { "HX-Request": "true" } });
    const html = await response.text();
    if (!response.ok) return showRefusal(isExplained(response.status) ? html : null);
    clearRefusal();
    place(html, document.getElementById(input.dataset.upload), input.form);
    // The form now names the picture, which a draft must keep.
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } catch {
    showRefusal(null);
  } finally {
    for (const control of waiting) control.disabled = false;
    input.value = "";
  }
});

const zoom = document.getElementById("zoom");
const frame = zoom.lastElementChild;

document.addEventListener("click", ({ target }) => {
  const picture = target.closest("[data-zoom]")?.querySelector("img, svg");
  if (!picture) return;
  frame.className = "";
  frame.replaceChildren(picture.cloneNode(true));
  zoom.showModal();
});

// A tap goes in on the spot that was tapped, and another comes back out. Pinching works too.
frame.addEventListener("click", ({ clientX, clientY }) => {
  const before = frame.firstChild.getBoundingClientRect();
  frame.classList.toggle("close-up");
  const after = frame.firstChild.getBoundingClientRect();
  frame.scrollTo(
    ((clientX - before.left) / before.width) * after.width - clientX,
    ((clientY - before.top) / before.height) * after.height - clientY,
  );
});
