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

const drawn = new WeakMap();

// Rebuilds only when `data` has changed, which keeps focus and a screen reader's place.
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...build());
}

export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
