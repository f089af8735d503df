// Text size, light or dark, and captions for a screen reader: remembered by each browser.

import { byId, setText } from "./dom.js";
import { chooseLayout } from "./layout.js";
import { recall, remember } from "./memory.js";

const SIZES = ["100", "150", "200"];
const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  root.dataset.size = recall("size") ?? SIZES[0];
  chooseLayout();
  root.dataset.theme = recall("theme") ?? (systemDark.matches ? "dark" : "light");
  setText(byId("text-size"), `Text size ${root.dataset.size}%`);
  setText(byId("theme"), root.dataset.theme === "dark" ? "Lights on" : "Lights off");
  byId("announce").checked = recall("announce") === "true";
  byId("captions").setAttribute("aria-live", byId("announce").checked ? "polite" : "off");
}

function onClick(id, key, next) {
  byId(id).addEventListener("click", () => {
    remember(key, String(next()));
    apply();
  });
}

export function offerPreferences() {
  onClick("text-size", "size", () => SIZES[(SIZES.indexOf(root.dataset.size) + 1) % SIZES.length]);
  onClick("theme", "theme", () => (root.dataset.theme === "dark" ? "light" : "dark"));
  onClick("announce", "announce", () => byId("announce").checked);
  systemDark.addEventListener("change", apply);
  apply();
}
