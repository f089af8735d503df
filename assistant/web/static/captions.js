// The log of what the host has said. The line that is being read never scrolls out of sight.

import { byId, html, isolated } from "./dom.js";

const MOST_LINES = 200;
// Whoever scrolls back to read is left there for this long.
const LEFT_ALONE_MS = 10000;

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

export function bringIntoView() {
  scrolledAt = -Infinity;
  log.scrollIntoView({ block: "nearest" });
  scroll();
}

export function scroll() {
  const current = log.querySelector(".current");
  if (!current || performance.now() - scrolledAt < LEFT_ALONE_MS) return;
  const highest = current.offsetTop + current.offsetHeight - log.clientHeight;
  const top = [...log.children].find((line) => line === current || line.offsetTop >= highest);
  log.scrollTop = top.offsetTop;
}

for (const type of ["wheel", "touchmove", "keydown"]) {
  log.addEventListener(type, () => (scrolledAt = performance.now()), { passive: true });
}
new ResizeObserver(scroll).observe(log);
