// No tap counts on a screen that has only just appeared: it was meant for the one before.

const groups = () => document.querySelectorAll("[data-settles]");
let until = 0;
let timer;

export const isSettling = () => timer !== undefined;

export function settleFor(ms) {
  until = Math.max(until, Date.now() + ms);
  for (const group of groups()) group.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    for (const group of groups()) group.removeAttribute("aria-disabled");
  }, until - Date.now());
}

addEventListener(
  "click",
  (event) => {
    // A keyboard or a screen reader aims at a button, and not at a place.
    const aimed = event.isTrusted && event.detail === 0;
    if (!aimed && event.target.closest("[aria-disabled]")) event.stopImmediatePropagation();
  },
  { capture: true },
);
