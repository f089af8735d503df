// Asking the host: the usual questions, the changes that it offers now, and one's own words.

import { byId, html, onSubmit, redraw } from "./dom.js";

export class Commands {
  #send;

  constructor(send) {
    this.#send = send;
    byId("stand").addEventListener("click", () => send({ type: "stand" }));
    for (const button of document.querySelectorAll("[data-command]")) {
      const { command } = button.dataset;
      button.addEventListener("click", (event) => {
        if (event.detail < 2) send({ type: "command", command });
      });
    }
    onSubmit("request-form", (command) => send({ type: "command", command }));
  }

  draw(commands) {
    // Someone who has left has just the one, and must not have to look for it.
    const [back] = commands.length === 1 ? commands : [];
    byId("changes").hidden = !commands.length || Boolean(back);
    redraw(byId("change-buttons"), commands, () => commands.map((each) => this.#button(each)));
    redraw(byId("back"), back, () => (back ? [this.#button(back, "big")] : []));
  }

  #button({ value, label }, className = "") {
    const button = html("button", { class: className }, label);
    button.addEventListener("click", () =>
      this.#send({ type: "command", command: value, offered: true }),
    );
    return button;
  }
}
