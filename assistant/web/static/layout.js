// Which of the style sheets' layouts suits the view, the window and the size of the text.

import { byId } from "./dom.js";

const STEP = 0.05;
const SMALLEST = 0.5;
// With large text, the question leaves at least the rest of the height to the caption.
const QUESTIONS_SHARE = 0.45;

const root = document.documentElement;
const isWide = matchMedia("(min-width: 70em), (min-width: 56em) and (orientation: landscape)");

export function chooseLayout() {
  const fillsTheScreen = document.body.dataset.view === "table" && isWide.matches;
  const whole = root.dataset.size === "100" ? "screenful" : "enlarged";
  root.dataset.layout = fillsTheScreen ? whole : "column";
  for (const mayScroll of [byId("stage"), byId("scores")]) {
    if (root.dataset.layout === "enlarged") mayScroll.tabIndex = 0;
    else mayScroll.removeAttribute("tabindex");
  }
  fitAfresh();
}

export function setView(view) {
  if (document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  chooseLayout();
}

export function fitAfresh() {
  root.style.removeProperty("--page-scale");
  fitToTheWindow();
}

// A page that had to shrink stays so until `fitAfresh`, or it would jump at every turn.
export function fitToTheWindow() {
  const { layout } = root.dataset;
  if (layout === "screenful") shrink(root, "--page-scale", () => root.scrollHeight > innerHeight);
  fitText(byId("now"), layout === "enlarged" ? QUESTIONS_SHARE * innerHeight : Infinity);
}

export function fitText(element, height) {
  element.style.removeProperty("--scale");
  if (root.dataset.layout !== "column") shrink(element, "--scale", () => element.offsetHeight > height);
}

function shrink(element, property, isTooBig) {
  let scale = Number(element.style.getPropertyValue(property) || 1);
  while (scale > SMALLEST && isTooBig()) element.style.setProperty(property, (scale -= STEP));
}

addEventListener("resize", chooseLayout);
