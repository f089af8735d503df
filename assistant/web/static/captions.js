// The log of what the host has said. The line that is being read never scrolls out of sight.

import { byId, html, isolated } from "./dom.js";
import { fitText } from "./layout.js";

const MOST_LINES = 200;
// Whoever scrolls back to read is left there for this long.
const LEFT_ALONE_MS = 10000;
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", " "];

const log = byId("captions");
let scrolledAt = -Infinity;

// A screen reader gets each line at once, and reads at its own pace. Others see it when it is due.
export function addLine(text) {
  const line = html("p", { dir: "auto", class: "unseen" }, ...isolated(text));
  log.append(line);
  if (log.children.length > MOST_LINES) log.firstElementChild.remove();
  return line;
}

export const clearLines = () => log.replaceChildren();

export function pointAt(line) {
  log.querySelector(".current")?.classList.remove("current");
  line.classList.add("current");
  for (let due = line; due?.matches(".unseen"); due = due.previousElementSibling) {
    due.classList.remove("unseen");
  }
  scroll();
}

export function scroll() {
  const current = log.querySelector(".current");
  if (!current) return;
  fitText(current, log.clientHeight);
  const highest = current.offsetTop + current.offsetHeight - log.clientHeight;
  const top = [...log.children].find((line) => line === current || line.offsetTop >= highest);
  // Just enough room below to bring that line to the top, so that none is cut in half.
  log.style.setProperty("--room", `${Math.max(top.offsetTop - highest, 0)}px`);
  if (performance.now() - scrolledAt >= LEFT_ALONE_MS) log.scrollTop = top.offsetTop;
}

const leaveAlone = () => (scrolledAt = performance.now());

for (const type of ["wheel", "touchmove"]) log.addEventListener(type, leaveAlone, { passive: true });
log.addEventListener("keydown", (event) => {
  if (SCROLLING_KEYS.includes(event.key)) leaveAlone();
  if (event.key !== "End") return;
  event.preventDefault();
  scrolledAt = -Infinity;
  scroll();
});
new ResizeObserver(scroll).observe(log);
