// What the host says. A host with no voice says a lot at once: that scrolls by at reading speed.

import { byId, html } from "./dom.js";

// Lines that arrive closer together than this weren't spoken in between.
const BURST_MS = 250;
const MS_A_LETTER = 55;

const log = byId("captions");
// The oldest line that mustn't yet scroll out of sight.
let unread = null;
let lastArrival = -Infinity;
let timer;

export function drawCaptions(captions, { catchingUp }) {
  // Lines are added and dropped one by one, so that a screen reader gets only the new ones.
  const missing = new Map(captions.map(([number, text]) => [`${number} ${text}`, text]));
  for (const line of [...log.children]) if (!missing.delete(line.dataset.key)) line.remove();
  const fresh = [...missing].map(([key, text]) =>
    html("p", { "data-key": key, dir: "auto" }, text),
  );
  log.append(...fresh);
  if (catchingUp) readFrom(null);
  else if (performance.now() - lastArrival > BURST_MS) readFrom(fresh[0]);
  else if (!unread?.isConnected) readFrom(unread ? log.firstElementChild : fresh[0]);
  else scroll();
  lastArrival = performance.now();
}

function readFrom(line) {
  clearTimeout(timer);
  unread = line;
  if (line)
    timer = setTimeout(
      () => readFrom(line.nextElementSibling),
      MS_A_LETTER * line.textContent.length,
    );
  scroll();
}

function scroll() {
  const newest = log.lastElementChild;
  if (!newest) return;
  const highest = newest.offsetTop + newest.offsetHeight - log.clientHeight;
  const top = [...log.children].find((line) => line === unread || line.offsetTop >= highest);
  log.scrollTop = (top ?? newest).offsetTop;
}

// Whoever scrolls back to read is left there, until the host says more.
for (const type of ["wheel", "pointerdown", "keydown"]) {
  log.addEventListener(type, () => clearTimeout(timer), { passive: true });
}
new ResizeObserver(scroll).observe(log);
