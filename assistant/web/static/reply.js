// What the host tells or asks this phone alone. It appears just below where the request was made.

import { byId, html, onSubmit, redraw, setSentence, setText } from "./dom.js";
import { settleFor } from "./settle.js";

const SETTLE_MS = 500;
const NOTICES = {
  asking: "That seat has a phone already. Asking the table…",
  denied: "The table said no.",
  unanswered: "Nobody answered. Tap the name to ask again.",
  moved: "The table gave your seat to another phone.",
  wait: "You have asked a lot. Wait a minute.",
};

const box = byId("reply");

export class Reply {
  #send;
  #shown = null;
  #question = null;

  constructor(send) {
    this.#send = send;
    onSubmit("reply-form", (value) => this.#answer({ value, written: true }));
  }

  // `control` is the button or the form that asked.
  expectBelow(control) {
    (control.closest("[role=group]") ?? control).after(box);
    if (byId("notice").textContent) this.#bringIntoView();
  }

  draw({ name, notice, reply }) {
    const { id, buttons = [], field } = reply;
    const text = NOTICES[notice] ?? reply.text;
    this.#question = id;
    if (box.parentElement.closest("[hidden], details:not([open])")) {
      byId(name ? "request-form" : "join-form").after(box);
    }
    const hadFocus = box.contains(document.activeElement);
    box.classList.toggle("unseen", !text);
    setSentence(byId("notice"), text);
    redraw(byId("reply-buttons"), buttons, () => buttons.map((each) => this.#button(each)));
    byId("reply-form").hidden = !field;
    setText(byId("reply-label"), field ?? "");

    const shown = JSON.stringify([id, text]);
    // After a reload, an old reply doesn't pull the page away from the question.
    if (text && shown !== this.#shown && (id || this.#shown)) {
      this.#bringIntoView();
      if (id || hadFocus) byId("notice").focus({ preventScroll: true });
    }
    this.#shown = shown;
  }

  get isAsking() {
    return Boolean(this.#question);
  }

  #bringIntoView() {
    box.scrollIntoView({ block: "nearest" });
    settleFor(SETTLE_MS);
  }

  #button({ value, label }) {
    const button = html("button", {}, html("bdi", {}, label));
    button.addEventListener("click", () => this.#answer({ value }));
    return button;
  }

  #answer(how) {
    this.#send({ type: "tap", id: this.#question, ...how });
  }
}
