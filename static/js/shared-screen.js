// Nobody scrolls a television: what it shows shrinks to fit, and past that it keeps the turn in view.

const SMALLEST_FIT = 0.5;

function fitAll() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    let fit = 1;
    do box.style.setProperty("--fit", fit);
    while (box.scrollHeight > box.clientHeight && (fit -= 0.05) >= SMALLEST_FIT);
    box.scrollTop = (box.querySelector("[aria-current]")?.offsetTop ?? 0) - box.clientHeight / 2;
  }
}

document.fonts.ready.then(fitAll);
for (const event of ["lucid:patched", "load"]) document.addEventListener(event, fitAll, true);
addEventListener("resize", fitAll);
