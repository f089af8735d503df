// One player's own part of the page: taking a seat, and answering with big buttons.

import { keepAwake } from "./awake.js";
import { byId, html, picture, redraw, setText } from "./dom.js";
import { whisper } from "./earbud.js";
import { headline } from "./table.js";

// The second half of a double tap must not answer the next question.
const DOUBLE_TAP_MS = 350;
const NOTICES = {
  asking: "That seat has a phone already. Asking the table…",
  denied: "The table said no.",
  moved: "The table gave your seat to another phone.",
  wait: "You have asked a lot. Wait a minute.",
};

const justAnswered = () => byId("answers").hasAttribute("aria-disabled");

export class Seat {
  #send;
  #state;
  // A tap that the host hasn't yet acknowledged.
  #tap = null;
  // The scene for which this seat has sealed a choice.
  #sealedFor = null;
  #announced = "";

  constructor(send) {
    this.#send = send;
    byId("stand").addEventListener("click", () => send({ type: "stand" }));
    for (const button of document.querySelectorAll("[data-command]")) {
      const { command } = button.dataset;
      button.addEventListener("click", (event) => {
        // Once the answers have gone, "Undo" may be what lies under the finger.
        const secondTap = event.detail > 1 || (event.detail === 1 && justAnswered());
        if (!secondTap) send({ type: "command", command });
      });
    }
    byId("request-form").addEventListener("submit", (event) => {
      event.preventDefault();
      send({ type: "command", command: byId("request").value });
      event.target.reset();
    });
    // A digit answers without moving the focus ring to a secret.
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) return;
      if (/^[1-9]$/.test(event.key) && byId("seat").contains(event.target)) {
        byId("answers").children[event.key - 1]?.click();
      }
    });
  }

  draw(state) {
    this.#state = state;
    const { you } = state;
    const seated = Boolean(you?.name);
    for (const id of ["seat", "commands", "stand", "me"]) byId(id).hidden = !seated;
    byId("chooser").hidden = !you || seated;
    document.title = seated ? `${you.name} – Sleepover` : "Sleepover";
    if (seated) this.#drawQuestion(state);
    else if (you) this.#drawChooser(state);
    if (!seated) this.#tap = this.#sealedFor = null;
    whisper(you?.whisper ?? "");
    if (state.screen) keepAwake();
  }

  resendTap() {
    if (this.#tap) this.#send(this.#tap);
  }

  #drawChooser({ you, seats }) {
    setText(
      byId("notice"),
      NOTICES[you.notice] ??
        (seats.length ? "" : "Nobody has joined yet. Tell the host your name."),
    );
    const choices = seats.map(({ name, taken }) => [name, taken]);
    const focused =
      byId("free-seats").contains(document.activeElement) && document.activeElement.value;
    redraw(byId("free-seats"), choices, () =>
      choices.map(([name, taken]) => {
        const button = html(
          "button",
          { class: "big", value: name },
          html("bdi", {}, name),
          taken && html("small", {}, " (taken)"),
        );
        button.addEventListener("click", () => this.#send({ type: "sit", name }));
        return button;
      }),
    );
    [...byId("free-seats").children].find((button) => button.value === focused)?.focus();
    this.#announce("chooser", byId("chooser-heading"));
  }

  #drawQuestion({ you, screen }) {
    const { question } = you;
    if (you.answered || this.#tap?.id !== question?.id) this.#tap = null;
    const open = question && !you.answered && !this.#tap;
    if (question) this.#sealedFor = question.sealed && you.answered ? screen.scene : null;
    else if (this.#sealedFor !== screen.scene || screen.winners.length) this.#sealedFor = null;
    const locked = this.#sealedFor !== null;

    let heading = headline(screen);
    if (open) heading = question.text;
    else if (this.#tap) heading = "Sending…";
    else if (locked) heading = "Locked in";
    setText(byId("me"), you.name);
    setText(byId("ask"), heading);
    setText(byId("seat-scene"), screen.scene);
    byId("seat").dataset.state = open ? "open" : locked ? "locked" : "idle";
    byId("seat").classList.toggle("sealed", Boolean(question?.sealed));

    const buttons = open ? question.buttons : [];
    const hadFocus = byId("answers").contains(document.activeElement);
    redraw(byId("answers"), buttons, () => buttons.map((button) => this.#button(button)));
    if (hadFocus && !byId("answers").contains(document.activeElement)) byId("ask").focus();
    // Other people's turns don't pull a screen reader away from what it is reading.
    if (open || locked || this.#announced === "chooser") this.#announce(heading, byId("ask"));
    else this.#announced = "";
  }

  #announce(key, heading) {
    if (key === this.#announced) return;
    this.#announced = key;
    heading.blur();
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #button({ value, label }) {
    const button = html(
      "button",
      { class: "big", value },
      this.#state.screen.pictures.includes(value) && picture(value),
      html("bdi", {}, label),
    );
    button.addEventListener("click", () => this.#answer(value));
    return button;
  }

  #answer(value) {
    const answers = byId("answers");
    if (justAnswered()) return;
    answers.setAttribute("aria-disabled", "true");
    setTimeout(() => answers.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
    this.#tap = { type: "tap", id: this.#state.you.question.id, value };
    this.resendTap();
    this.#drawQuestion(this.#state);
  }
}
