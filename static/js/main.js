import "./attention.js";
import "./awake.js";
import "./commands.js";
import "./controls.js";
import "./creation.js";
import "./dialogs.js";
import "./dock.js";
import "./exports.js";
import "./fights.js";
import "./imports.js";
import "./live.js";
import "./notes.js";
import "./notices.js";
import "./pictures.js";
import "./rolling.js";
import "./tabs.js";
import "./takeover.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A link keeps its token in the fragment, out of every log. Send it, and leave no trace in the history.
const link = document.getElementById("open-link");
if (link) {
  link.elements.token.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  link.submit();
}
