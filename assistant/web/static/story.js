// Plays the captions in their order, each with the screen that is true when it is said. A voice
// seldom outruns a reader, but a host without one says a whole reply at once.

import { addLine, clearLines, pointAt, scroll } from "./captions.js";

const MS_A_LETTER = 55;
// For what the table has answered past. It is still in view during the next line or two.
const HURRIED_MS_A_LETTER = 25;
// For words that stand in for a sound, where they would hold the page behind the table.
const GLANCE_MS = 450;

const plot = ({ board, scene, winners, question, heading, players }) =>
  JSON.stringify([board, scene, winners, question, heading, players.map((each) => each.score)]);

export class Story {
  #draw;
  #onBehind;
  // Each has a `screen`, and most have a caption's `line` and `kind`.
  #due = [];
  #shown = null;
  #latest = null;
  #lastNumber = 0;
  #timer = null;
  #isBehind = false;

  constructor(draw, onBehind) {
    this.#draw = draw;
    this.#onBehind = onBehind;
  }

  restart() {
    this.#due = [];
    this.#stopWaiting();
    clearLines();
    this.#shown = this.#latest = null;
    this.#lastNumber = 0;
  }

  // To the host, a new connection has nothing left to read.
  cameOnline() {
    this.#isBehind = false;
  }

  add({ captions = [], earlier = [], screen }) {
    const screens = screen ? [...earlier, screen] : [];
    const isNew = !this.#latest;
    const takeScreens = (before) => {
      while (screens.length && screens[0].after < before) this.#add({ screen: screens.shift() });
    };
    for (const [number, text, kind] of captions.filter(([number]) => number > this.#lastNumber)) {
      takeScreens((this.#lastNumber = number));
      this.#add({ screen: this.#latest, line: addLine(text), kind });
    }
    takeScreens(Infinity);
    if (isNew) this.#startAtTheEnd();
    this.#play();
    scroll();
  }

  // A phone's buttons don't wait for the captions, so nor may the picture that they are about.
  showTheLatestScreen() {
    this.#due = this.#due.filter((each) => each.line);
    for (const each of this.#due) each.isOutdated = true;
    if (this.#shown !== this.#latest) this.#draw((this.#shown = this.#latest));
  }

  redraw() {
    if (this.#shown) this.#draw(this.#shown);
  }

  #add(moment) {
    if (this.#due.length && !this.#due.at(-1).line) this.#due.pop();
    this.#due.push(moment);
    this.#latest = moment.screen;
  }

  // What was said before the page opened is in the log.
  #startAtTheEnd() {
    this.#present({ ...this.#due.findLast((each) => each.line), screen: this.#latest });
    this.#due = [];
  }

  #play() {
    while (this.#due.length) {
      const [next] = this.#due;
      // That someone has locked in, say, need not wait for a caption to be read.
      if (this.#timer && (next.line || plot(next.screen) !== plot(this.#shown))) break;
      this.#present(this.#due.shift());
      const ms = next.line ? this.#readingMs(next) : 0;
      if (ms) this.#timer = setTimeout(() => this.#goOn(), ms);
    }
    if (this.#isBehind !== this.#due.length > 0) this.#onBehind((this.#isBehind = !this.#isBehind));
  }

  // Only a question that has been answered is passed over. A lesson is never hurried.
  #readingMs({ line, kind, screen }) {
    const questionsSince = this.#latest.turn - screen.turn;
    const isPast = questionsSince > 1;
    if (kind === "question" && questionsSince > 0) return 0;
    if (kind === "unspoken" && (isPast || screen.voiced)) return GLANCE_MS;
    const pace = isPast && kind !== "lesson" ? HURRIED_MS_A_LETTER : MS_A_LETTER;
    return pace * line.textContent.length;
  }

  #present({ line, screen, isOutdated }) {
    if (screen !== this.#shown && !isOutdated) this.#draw((this.#shown = screen));
    if (line) pointAt(line);
  }

  #goOn() {
    this.#stopWaiting();
    this.#play();
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}
