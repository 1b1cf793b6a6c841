// Says that something waits, to someone who is looking elsewhere: a badge, a buzz and, if they want it, a sound.

import { isOn } from "./switches.js";

const FOR_A_PLAYER = ".dock :is(.prompt:not(.optional), .prompt.delivered, .turn.acting), #slot-stage > details[open]";
const FOR_THE_KEEPER = "#slot-queue > .prompt:not(.optional, .theirs)";

const icon = document.querySelector("link[rel=icon]");
const [title, calm] = [document.title, icon.href];
const waiting = () => [...document.querySelectorAll(`${FOR_A_PLAYER}, ${FOR_THE_KEEPER}`)];
let known = waiting();
let audio;

function badge() {
  document.title = known.length ? `(${known.length}) ${title}` : title;
  const wanted = known.length ? calm.replace("icon.svg", "icon-waiting.svg") : calm;
  if (icon.href !== wanted) icon.href = wanted;
  navigator.setAppBadge?.(known.length).catch(() => null);
}

// Two low notes, the same whatever has come, so that the table learns nothing by listening.
function chime() {
  if (!audio || !isOn("sound")) return;
  for (const [place, frequency] of [392, 311].entries()) {
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    const start = audio.currentTime + 0.16 * place;
    volume.gain.setTargetAtTime(0.09, start, 0.01).setTargetAtTime(0, start + 0.05, 0.18);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 1.2);
  }
}

// A browser lets sound begin only at a touch.
function wakeTheSound() {
  if (isOn("sound")) (audio ??= new AudioContext()).resume();
}

function notice() {
  const before = known;
  known = waiting();
  badge();
  if (known.every((each) => before.includes(each))) return;
  chime();
  // Nor will it buzz for a page that has never been touched.
  if (document.body.matches(".player") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}

if (document.body.matches(".keeper, .player:not([data-watched])")) {
  badge();
  document.addEventListener("lucid:patched", notice);
  document.addEventListener("click", wakeTheSound);
  document.addEventListener("lucid:switched", ({ detail }) => detail === "sound" && (wakeTheSound(), chime()));
}
