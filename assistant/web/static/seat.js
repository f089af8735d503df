// A phone's own part of the page, all of it drawn from the open question.

import { keepAwake } from "./awake.js";
import { Chooser } from "./chooser.js";
import { Commands } from "./commands.js";
import { byId, html, onSubmit, picture, redraw, setSentence, setText } from "./dom.js";
import { whisper } from "./earbud.js";
import { Reply } from "./reply.js";
import { isSettling, settleFor } from "./settle.js";
import { headline } from "./table.js";

const SETTLE_MS = 500;
// When anyone could answer and someone has, the others' thumbs are still on their way.
const AFTER_A_RACE_MS = 1200;

const isForAnyone = ({ question, players, winners }) =>
  question && !winners.length && !players.some((player) => player.active);

export class Seat {
  #send;
  #reply;
  #chooser;
  #commands;
  #state;
  // A tap that the host hasn't yet acknowledged, and whether the connection has failed since.
  #tap = null;
  #wasOffline = false;
  #open = null;
  #layout = "";
  #announced = "";

  constructor(send) {
    this.#send = (message, control) => {
      setText(byId("unsent"), "");
      if (control) this.#reply.expectBelow(control);
      send(message);
    };
    this.#chooser = new Chooser(this.#send);
    this.#commands = new Commands(this.#send);
    this.#reply = new Reply(this.#send);
    onSubmit("answer-form", (value) =>
      this.#send({ type: "tap", id: this.#open.id, value, written: true }),
    );
    // A digit answers without moving the focus ring to a secret.
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || isSettling()) return;
      const inSeat = byId("seat").contains(event.target) && !event.target.matches("input");
      if (inSeat && /^[1-9]$/.test(event.key)) byId("answers").children[event.key - 1]?.click();
    });
  }

  get isAsked() {
    return Boolean(this.#open);
  }

  draw(state) {
    this.#state = state;
    const { you } = state;
    const seated = Boolean(you?.name);
    // A phone without a seat has a field of its own for a name.
    const question = seated || !you?.question?.field ? you?.question : null;
    for (const id of ["commands", "stand", "me"]) byId(id).hidden = !seated;
    byId("seat").hidden = !seated && !question;
    byId("chooser").hidden = !you || seated;
    document.title = seated ? `${you.name} – Sleepover` : "Sleepover";
    if (you && !seated) this.#chooser.draw(state);
    this.#commands.draw(you?.commands ?? [], state.screen?.asks ?? []);
    this.#followTap(you, question);
    // Whoever has finished their own business is taken back to the game's question.
    if (this.#reply.isAsking && !you?.reply.text) this.#announced = "";
    if (you) this.#drawQuestion(state, question);
    if (you) this.#reply.draw(you);
    whisper(you?.whisper ?? "");
    if (state.screen) keepAwake();
  }

  // Whatever moves the buttons makes a new screen of them.
  noticeLayout() {
    const place = (id) => byId(id).offsetParent && byId(id).offsetTop;
    const { you, seats } = this.#state ?? {};
    const choosing = you && !you.name && seats.length;
    const layout = JSON.stringify([you?.name, this.#open?.id, place("seat"), choosing]);
    if (layout !== this.#layout) settleFor(SETTLE_MS);
    this.#layout = layout;
  }

  wentOffline({ withUnsent }) {
    this.#wasOffline = true;
    if (withUnsent) setText(byId("unsent"), "That didn't reach the host. Try again.");
    if (this.#tap) this.draw(this.#state);
  }

  cameOnline() {
    if (this.#tap) this.#send(this.#tap);
    else this.#wasOffline = false;
  }

  #followTap(you, question) {
    if (!this.#tap) return;
    const arrived = you?.took === this.#tap.id;
    if (!arrived && question?.id === this.#tap.id) return;
    // Someone else's being quicker is no fault.
    if (!arrived && (this.#wasOffline || !this.#tap.shared)) {
      setText(byId("unsent"), "Your tap didn't reach the host in time.");
    }
    this.#tap = null;
    this.#wasOffline = false;
  }

  #drawQuestion({ you, screen }, question) {
    const answered = question && you.took === question.id;
    const open = question && !answered && !this.#tap ? question : null;
    const locked = you.locked || Boolean(answered && question.sealed);
    if (this.#open?.shared && this.#open.id !== open?.id && !this.#tap) settleFor(AFTER_A_RACE_MS);
    this.#open = open;

    let heading = headline(screen);
    if (open) heading = open.text;
    else if (this.#tap) heading = this.#wasOffline ? "Not sent yet. Still trying…" : "Sending…";
    else if (locked) heading = "Locked in";
    else if (you.name && !question && isForAnyone(screen)) {
      heading = `Asking the others: ${screen.question}`;
    }
    setText(byId("me"), you.name ?? "");
    setSentence(byId("ask"), heading);
    setText(byId("seat-scene"), screen.scene);
    byId("seat").dataset.state = open ? "open" : locked ? "locked" : "idle";
    byId("seat").classList.toggle("sealed", Boolean(question?.sealed));
    this.#drawAnswers(open);
    this.noticeLayout();

    // Other people's turns don't pull a screen reader away from what it is reading.
    if (!you.name && !open) this.#announce("chooser", byId("chooser-heading"));
    else if (open || locked || this.#announced === "chooser") this.#announce(heading, byId("ask"));
    else this.#announced = "";
  }

  #drawAnswers(open) {
    const hadFocus = byId("seat").contains(document.activeElement);
    const [buttons, more] = [open?.buttons ?? [], open?.more ?? []];
    redraw(byId("answers"), buttons, () => buttons.map((each) => this.#button(each, "big")));
    redraw(byId("more-buttons"), more, () => more.map((each) => this.#button(each)));
    byId("more").hidden = !more.length;
    byId("answer-form").hidden = !open?.field;
    setText(byId("answer-label"), open?.field ?? "");
    if (hadFocus && !byId("seat").contains(document.activeElement)) byId("ask").focus();
  }

  #announce(key, heading) {
    const isTyping = document.activeElement.matches("form:not([hidden]) input:valid");
    if (key === this.#announced || isTyping) return;
    this.#announced = key;
    heading.blur();
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #button({ value, label, checked }, className = "") {
    const button = html(
      "button",
      { class: className, value },
      this.#state.screen.pictures.includes(value) && picture(value),
      html("bdi", {}, label),
    );
    // One that is checked first leaves the question open.
    const check = () => this.#send({ type: "tap", id: this.#open.id, value }, button);
    button.addEventListener("click", checked ? check : () => this.#answer(value));
    return button;
  }

  #answer(value) {
    const { id, shared } = this.#open;
    this.#tap = { type: "tap", id, value, shared };
    this.#send(this.#tap);
    this.draw(this.#state);
  }
}
