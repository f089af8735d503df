// Keeps the screen on, where the browser allows it.

import { html } from "./dom.js";

let held = false;
let film;

export async function keepAwake() {
  if (held || document.hidden) return;
  held = true;
  try {
    if (navigator.wakeLock) await navigator.wakeLock.request("screen");
    else await playBlankFilm();
  } catch {
    held = false; // Refused. The next tap may be luckier.
  }
}

// Wake locks need HTTPS or localhost. Over plain HTTP, a playing video is the only way to ask.
function playBlankFilm() {
  if (!film) {
    const canvas = html("canvas", { width: 2, height: 2 });
    film = html("video", { id: "film", playsinline: "", "aria-hidden": "true" });
    film.muted = true;
    film.srcObject = canvas.captureStream();
    setInterval(() => canvas.getContext("2d").clearRect(0, 0, 2, 2), 1000);
    document.body.append(film);
  }
  return film.play();
}

addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", () => {
  held = false;
  keepAwake();
});
