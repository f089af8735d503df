// Elements are built from text, never from markup, so names and scenes stay text.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const sprite = (name, attributes = {}) =>
  svg("use", { href: `/art.svg#${name}`, ...attributes });

export const picture = (name, className = "") =>
  svg("svg", { class: className, "aria-hidden": "true" }, sprite(name));

// Writing the same text again would make a screen reader repeat it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const RIGHT_TO_LEFT = "\\p{sc=Arab}\\p{sc=Hebr}\\p{sc=Syrc}\\p{sc=Thaa}\\p{sc=Nkoo}\\p{sc=Adlm}";
const RUN = new RegExp(`([${RIGHT_TO_LEFT}][${RIGHT_TO_LEFT}\\p{M}\\u0640]*(?: [${RIGHT_TO_LEFT}\\p{M}\\u0640]+)*)`, "u");
const LONGEST_NAME = 40;

// A right-to-left name would turn an English sentence round. A whole scene of it is left alone.
export function isolated(text) {
  const parts = text.split(RUN);
  const theirs = parts.filter((_, index) => index % 2).join("");
  const isEnglish = /[a-z]/i.test(text) && theirs.length < Math.max(LONGEST_NAME, text.length / 2);
  return isEnglish ? parts.map((part, index) => (index % 2 ? html("bdi", {}, part) : part)) : [text];
}

export function setSentence(element, text) {
  if (element.textContent !== text) element.replaceChildren(...isolated(text));
}

const drawn = new WeakMap();

// Rebuilds only when `data` has changed, which keeps focus and a screen reader's place.
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...build());
}

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

// For a form with one field, which is emptied once it is sent.
export function onSubmit(id, send) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.querySelector("input").value, event.target);
    event.target.reset();
  });
}
