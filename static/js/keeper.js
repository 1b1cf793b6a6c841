import "./act-bar.js";
import "./chases.js";
import "./groups.js";
import "./case-file/pane.js";
import "./case-file/scenarios.js";
import "./case-file/search.js";
import "./case-file/writing.js";
import "./maps.js";

// The demo opens with a player's phone beside the dashboard, where there is room for both.
document.addEventListener("DOMContentLoaded", () => {
  if (!new URLSearchParams(location.search).has("phone")) return;
  history.replaceState(null, "", location.pathname + location.hash);
  const eye = matchMedia("(min-width: 64rem)").matches && document.querySelector(".card .eye");
  if (eye) htmx.ajax("GET", `${eye.getAttribute("hx-get")}&play=true`, { target: "#eyes" });
});
