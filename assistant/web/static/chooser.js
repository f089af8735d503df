// Taking a seat: one that is at the table already, or a new one by name.

import { byId, html, onSubmit, redraw, setText } from "./dom.js";

export class Chooser {
  #send;

  constructor(send) {
    this.#send = send;
    onSubmit("join-form", (name, form) => send({ type: "join", name }, form));
  }

  draw({ seats }) {
    const list = byId("free-seats");
    setText(byId("join-label"), seats.length ? "Not here? Your name" : "Your name");
    const choices = seats.map(({ name, taken }) => [name, taken]);
    const focused = list.contains(document.activeElement) && document.activeElement.value;
    redraw(list, choices, () => choices.map(([name, taken]) => this.#button(name, taken)));
    [...list.children].find((button) => button.value === focused)?.focus();
  }

  #button(name, taken) {
    const button = html(
      "button",
      { class: "big", value: name },
      html("bdi", {}, name),
      taken && html("small", {}, " (taken)"),
    );
    button.addEventListener("click", () => this.#send({ type: "sit", name }, button));
    return button;
  }
}
