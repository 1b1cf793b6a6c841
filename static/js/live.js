// Keeps the page's regions up to date over a WebSocket, whatever happens to the connection.

const RELOAD = 4000;
const TRY_LATER = 1013;
const PING_EVERY = 15000;
const PATIENCE = 4000;

const offline = document.getElementById("offline");
const connectionLost = offline.textContent;
let socket, silence, retry;
let failures = 0;
let deleting = false;
let patching = Promise.resolve();

function connect() {
  clearTimeout(retry);
  const url = new URL(`live?${document.body.dataset.live}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => {
    clearTimeout(silence);
    silence = null;
    failures = 0;
    offline.hidden = true;
    offline.textContent = connectionLost;
    // One frame at a time: a patch may aim at what the one before it added.
    patching = patching.then(() => apply(JSON.parse(event.data))).catch(giveUp);
  };
  socket.onclose = ({ code, reason }) => {
    if (code === RELOAD) return deleting ? location.assign("/") : location.reload();
    offline.textContent = (code === TRY_LATER && reason) || connectionLost;
    giveUp();
  };
  expectAnswer(2 * PATIENCE);
}

function expectAnswer(within) {
  silence ??= setTimeout(giveUp, within);
}

function giveUp() {
  clearTimeout(silence);
  clearTimeout(retry);
  silence = socket.onclose = socket.onmessage = null;
  socket.close();
  // A single drop mends too fast to be worth a banner.
  offline.hidden = failures === 0;
  // Not all at the same instant, when a server comes back to a thousand pages.
  retry = setTimeout(connect, Math.min(3000, 200 * 2 ** failures++) * (1 - Math.random() / 2));
}

// A phone that has slept holds a socket that looks open and is not.
function check() {
  if (document.hidden) return;
  if (socket.readyState === WebSocket.OPEN) {
    socket.send("?");
    expectAnswer(PATIENCE);
  } else if (socket.readyState !== WebSocket.CONNECTING) {
    giveUp();
  }
}

async function apply(patches) {
  // A swap changes the page before it first waits, so starting them in order is enough.
  await Promise.all(patches.map(patch));
  if (patches.length) document.dispatchEvent(new Event("lucid:patched"));
  // The server is there and the page is up to date, so what could not be sent may be tried again.
  document.dispatchEvent(new Event("lucid:heard"));
}

function patch([style, id, text]) {
  const target = document.getElementById(id);
  if (style === "delete") return target.remove();
  if (!text) return target.replaceChildren();
  return htmx.swap({ target, text: text.trim(), swap: `${style} settle:0`, sourceElement: document.body });
}

if ("live" in document.body.dataset) {
  // What the reader has unfolded is theirs, not the server's.
  htmx.config.morphIgnore.push("open");
  // The socket hears of a deletion before the page that asked for it does, and reloading would find nothing.
  document.addEventListener("htmx:config:request", ({ detail }) => (deleting = detail.ctx.request.action === "delete"));
  connect();
  setInterval(check, PING_EVERY);
  document.addEventListener("visibilitychange", check);
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, check);
}
