// Asking the host: the usual questions, the changes that it offers now, and one's own words.

import { byId, html, onSubmit, redraw } from "./dom.js";

export class Commands {
  #send;

  constructor(send) {
    this.#send = send;
    byId("stand").addEventListener("click", () => send({ type: "stand" }));
    for (const button of document.querySelectorAll("[data-command]")) {
      this.#wire(button, { command: button.dataset.command });
    }
    onSubmit("request-form", (command, form) => send({ type: "command", command }, form));
  }

  draw(commands, asks) {
    // Someone who has left has just the one, and must not have to look for it.
    const [back] = commands.length === 1 ? commands : [];
    byId("changes").hidden = !commands.length || Boolean(back);
    redraw(byId("change-buttons"), commands, () => commands.map((each) => this.#change(each)));
    redraw(byId("back"), back, () => (back ? [this.#change(back, "big")] : []));
    redraw(byId("asks"), asks, () =>
      asks.map((command) => this.#wire(html("button", {}, command), { command })),
    );
  }

  #change({ value, label }, className = "") {
    return this.#wire(html("button", { class: className }, label), { command: value, offered: true });
  }

  #wire(button, request) {
    button.addEventListener("click", (event) => {
      if (event.detail < 2) this.#send({ type: "command", ...request }, button);
    });
    return button;
  }
}
