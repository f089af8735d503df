// Keeps the screen on, where the browser allows it.

import { html } from "./dom.js";

let held = false;
let film;
let sound;
let tapped = false;

export async function keepAwake() {
  if (held || document.hidden) return;
  held = true;
  try {
    if (navigator.wakeLock) await navigator.wakeLock.request("screen");
    else if (tapped) await playBlankFilm();
    else held = false;
  } catch {
    held = false; // Refused. The next tap may be luckier.
  }
}

// Wake locks need HTTPS or localhost. Over plain HTTP, a playing video is the only way to ask.
// An iPhone heeds only one that is not muted and has a sound track, however silent.
function playBlankFilm() {
  if (!film) {
    const canvas = html("canvas", { width: 2, height: 2 });
    const paint = () => canvas.getContext("2d").clearRect(0, 0, 2, 2);
    paint();
    setInterval(paint, 1000);
    sound = new AudioContext();
    const streams = [canvas.captureStream(), sound.createMediaStreamDestination().stream];
    film = html("video", { id: "film", playsinline: "", "aria-hidden": "true" });
    film.srcObject = new MediaStream(streams.flatMap((stream) => stream.getTracks()));
    document.body.append(film);
  }
  sound.resume();
  return film.play();
}

addEventListener("click", () => {
  tapped = true;
  keepAwake();
});
document.addEventListener("visibilitychange", () => {
  held = false;
  keepAwake();
});
