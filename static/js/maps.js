// The keeper reveals a map and places its markers, with a pointer or with the arrow keys.

const SIDE = 1000;
const STEP = 25;
const MOST_CORNERS = 200;
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

// The dialog is fetched again after each change, and these outlast it.
let tool = "box";
let cursor = [SIDE / 2, SIDE / 2];
let hadFocus = false;
// What has been drawn so far, and whether a pointer is still drawing it.
let points = [];
let dragging = false;

const part = (selector) => document.querySelector(`.mapping ${selector}`);
const within = (point) => point.map((each) => Math.round(Math.min(SIDE, Math.max(0, each))));
const apart = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);
const marker = () => tool.match(/^(investigator|name) (.*)$/)?.slice(1);

function placeOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(part(".ground").getScreenCTM().inverse());
  return within([x, y]);
}

function send(id, fields) {
  const form = part(`#${id} form`);
  for (const [name, value] of Object.entries(fields)) form.elements[name].value = value;
  points = [];
  form.requestSubmit();
}

function mark([x, y]) {
  const [field, value] = marker();
  send("map-marker", { investigator: "", name: "", [field]: value, x, y });
}

function draw() {
  const [[left, top] = cursor] = points;
  const [x, y] = cursor;
  const corners = tool === "outline" && dragging ? points : [[left, top], [x, top], [x, y], [left, y]];
  part(".drawn").setAttribute("points", corners.join(" "));
  part(".cursor").setAttribute("d", `M${x - STEP} ${y}h${2 * STEP}M${x} ${y - STEP}v${2 * STEP}`);
}

// A first press sets a corner, and a second one elsewhere ends the box.
function press() {
  if (marker()) return mark(cursor);
  if (points.length && apart(points[0], cursor) > STEP / 2) return send("map-area", { points: [points[0], cursor].join(" "), hide: tool === "hide" });
  points = [cursor];
}

function release() {
  dragging = false;
  if (tool !== "outline" || points.length < 4) return press();
  const every = Math.ceil(points.length / MOST_CORNERS);
  send("map-area", { points: points.filter((_point, place) => place % every === 0).join(" "), hide: false });
}

function choose(chosen) {
  [tool, points] = [chosen, []];
  for (const radio of document.querySelectorAll(".mapping [name=tool]")) radio.checked = radio.value === tool;
  part("#unmark").hidden = !marker();
  draw();
}

document.addEventListener("lucid:opened", () => {
  const sheet = part("#map-sheet");
  if (!sheet) return;
  choose([...document.querySelectorAll(".mapping [name=tool]")].some((each) => each.value === tool) ? tool : "box");
  if (hadFocus) sheet.focus();
  sheet.addEventListener("pointerdown", (event) => {
    sheet.setPointerCapture(event.pointerId);
    [cursor, dragging, hadFocus] = [placeOf(event), true, false];
    if (!points.length && !marker()) points = [cursor];
  });
  sheet.addEventListener("pointermove", (event) => {
    cursor = placeOf(event);
    if (dragging && tool === "outline" && apart(points.at(-1), cursor) > 6) points.push(cursor);
    draw();
  });
  sheet.addEventListener("pointerup", release);
  sheet.addEventListener("keydown", (event) => {
    const move = ARROWS[event.key];
    if (move) cursor = within([cursor[0] + move[0], cursor[1] + move[1]]);
    else if (event.key === "Enter") press();
    else return;
    event.preventDefault();
    hadFocus = true;
    draw();
  });
  part("#new-marker").addEventListener("input", ({ target }) => choose(target.value.trim() ? `name ${target.value.trim().replace(/\s+/g, " ")}` : "box"));
  part("#unmark").addEventListener("click", () => mark(["", ""]));
  sheet.parentElement.addEventListener("change", ({ target }) => target.name === "tool" && choose(target.value));
});

// A map that has just been put up is dark, so revealing is what comes next.
document.addEventListener("lucid:done", ({ detail: { form, id } }) => {
  if (form?.matches(".staging") && id) htmx.ajax("GET", `dialogs/map?map=${id}`, { target: "#dialog-body" });
});
