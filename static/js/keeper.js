import "./act-bar.js";
import "./chases.js";
import "./groups.js";
import "./case-file/pane.js";
import "./case-file/scenarios.js";
import "./case-file/search.js";
import "./case-file/writing.js";
import "./maps.js";
