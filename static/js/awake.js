// Keeps the screen from sleeping, for whoever asks.

import { isOn } from "./switches.js";

let release;

async function withALock() {
  const lock = await navigator.wakeLock.request("screen");
  lock.onrelease = () => (release = null);
  return () => lock.release();
}

// Plain HTTP has no wake lock, but some browsers stay awake while a video plays.
async function withAVideo() {
  const [canvas, video] = ["canvas", "video"].map((name) => document.createElement(name));
  const draw = () => canvas.getContext("2d").clearRect(0, 0, 1, 1);
  draw();
  Object.assign(video, { className: "awake", ariaHidden: true, muted: true, playsInline: true, srcObject: canvas.captureStream() });
  const frames = setInterval(draw, 1000);
  document.body.append(video);
  video.play().catch(() => null);
  return () => (clearInterval(frames), video.remove());
}

let changing = Promise.resolve();

function follow() {
  changing = changing.then(async () => {
    const wanted = isOn("awake") && !document.hidden;
    if (wanted && !release) release = await (navigator.wakeLock ? withALock() : withAVideo());
    if (!wanted && release) release = (await release(), null);
  // A phone that is saving its battery refuses.
  }).catch(() => null);
}

if (document.body.matches("[data-live]:not([data-watched])")) {
  for (const event of ["lucid:switched", "visibilitychange", "click"]) document.addEventListener(event, follow);
  follow();
}
