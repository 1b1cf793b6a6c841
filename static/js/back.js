// While a dialog is open, the browser's Back goes to its previous step, or closes it, instead of leaving the page.
// Opening one adds an entry to the history. Closing leaves it there, since going back could cancel a redirection.

const dialogs = [...document.querySelectorAll("dialog")];
const topmost = () => dialogs.findLast((each) => each.open);
const onDialogEntry = () => history.state === "dialog";
let wasOnDialogEntry = onDialogEntry();

const opening = new MutationObserver(() => {
  if (!topmost() || wasOnDialogEntry) return;
  history.pushState("dialog", "");
  wasOnDialogEntry = true;
});
// A frame shares its history with the page around it.
if (window === top) for (const dialog of dialogs) opening.observe(dialog, { attributeFilter: ["open"] });

// A new entry takes the place of one that a dialog has left.
export function addToHistory(address, replace) {
  history[replace || onDialogEntry() ? "replaceState" : "pushState"](null, "", address);
  wasOnDialogEntry = false;
}

addEventListener("popstate", () => {
  const wentBack = wasOnDialogEntry && !onDialogEntry();
  wasOnDialogEntry = onDialogEntry();
  if (!wentBack) return;
  const dialog = topmost();
  // The entry was left by a dialog that has since been closed.
  if (!dialog) return history.back();
  const previous = dialog.querySelector("[data-previous]");
  if (previous) previous.click();
  else dialog.close();
  // Not a new entry: Chromium skips those that are added without a tap.
  if (topmost()) history.forward();
});
