// Keeps the page's regions up to date over a WebSocket, or else by asking, whatever happens to the connection.

const RELOAD = 4000;
const TRY_LATER = 1013;
const PING_EVERY = 15000;
const PATIENCE = 4000;
const ASK_AFTER = 1500;
const LONGEST_ANSWER = 30000;

const offline = document.getElementById("offline");
const connectionLost = offline.textContent;
let socket, silence, retry, fallback;
// While the socket is down: what stops the asking, and whether that is being answered.
let asking, answered;
let failures = 0;
let deleting = false;
let patching = Promise.resolve();

function connect() {
  clearTimeout(retry);
  const url = new URL(`live?${document.body.dataset.live}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  fallback ??= setTimeout(ask, ASK_AFTER);
  socket = new WebSocket(url);
  socket.onmessage = (event) => {
    clearTimeout(silence);
    clearTimeout(fallback);
    asking?.abort();
    silence = fallback = asking = answered = null;
    failures = 0;
    offline.hidden = true;
    offline.textContent = connectionLost;
    // One frame at a time: a patch may aim at what the one before it added.
    patching = patching.then(() => apply(JSON.parse(event.data))).catch(giveUp);
  };
  socket.onclose = ({ code, reason }) => {
    if (code === RELOAD) return reload();
    offline.textContent = (code === TRY_LATER && reason) || connectionLost;
    giveUp();
  };
  expectAnswer(2 * PATIENCE);
}

const isDeletion = (ctx) => ctx.request.action === "delete";
const reload = () => (deleting ? location.assign("/") : location.reload());

async function ask() {
  const { signal } = (asking = new AbortController());
  const showing = new Map();
  while (!signal.aborted) {
    const request = new AbortController();
    const stop = () => request.abort();
    const timer = setTimeout(stop, LONGEST_ANSWER);
    signal.onabort = stop;
    try {
      const digests = [...showing].map((each) => each.join(".")).join("+");
      const response = await fetch(`changes?${document.body.dataset.live}&showing=${digests}`, { signal: request.signal });
      if (response.status === 404) return reload();
      if (!response.ok) throw new Error(response.status);
      const slots = await response.json();
      if (signal.aborted) return;
      offline.hidden = answered = true;
      for (const [slot, digest] of slots) showing.set(slot, digest);
      await (patching = patching.then(() => apply(slots.map(([slot, , html]) => ["innerMorph", `slot-${slot}`, html]))).catch(() => showing.clear()));
    } catch {
      if (signal.aborted) return;
      offline.hidden = answered = false;
      showing.clear();
      await new Promise((done) => setTimeout(done, 2 * ASK_AFTER));
    } finally {
      clearTimeout(timer);
    }
  }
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
  offline.hidden = Boolean(answered) || failures === 0;
  // Not all at the same instant, when a server comes back to a thousand pages.
  retry = setTimeout(connect, Math.min(answered ? 30000 : 3000, 200 * 2 ** failures++) * (1 - Math.random() / 2));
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
  document.addEventListener("htmx:config:request", ({ detail }) => (deleting ||= isDeletion(detail.ctx)));
  document.addEventListener("htmx:after:request", ({ detail }) => (deleting &&= !isDeletion(detail.ctx) || detail.ctx.response.status < 400), true);
  connect();
  setInterval(check, PING_EVERY);
  document.addEventListener("visibilitychange", check);
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, check);
}
