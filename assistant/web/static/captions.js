// The log of what the host has said. The line that is being read never scrolls out of sight.

import { byId, html, isolated } from "./dom.js";

const MOST_LINES = 200;
// Whoever scrolls back to read is left there for this long.
const LEFT_ALONE_MS = 10000;

const log = byId("captions");
let scrolledAt = -Infinity;

// A screen reader gets each line at once, and reads at its own pace.
export function addLine(text) {
  const line = html("p", { dir: "auto" }, ...isolated(text));
  log.append(line);
  if (log.children.length > MOST_LINES) log.firstElementChild.remove();
  return line;
}

export const clearLines = () => log.replaceChildren();

export function pointAt(line) {
  log.querySelector(".current")?.classList.remove("current");
  line?.classList.add("current");
  scroll();
}

export function scroll() {
  const [current, newest] = [log.querySelector(".current"), log.lastElementChild];
  if (!current || performance.now() - scrolledAt < LEFT_ALONE_MS) return;
  const highest = newest.offsetTop + newest.offsetHeight - log.clientHeight;
  const top = [...log.children].find((line) => line === current || line.offsetTop >= highest);
  log.scrollTop = top.offsetTop;
}

for (const type of ["wheel", "touchmove", "keydown"]) {
  log.addEventListener(type, () => (scrolledAt = performance.now()), { passive: true });
}
new ResizeObserver(scroll).observe(log);
