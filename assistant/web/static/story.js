// Plays captions and pictures in their order, at a reader's pace. A voice seldom outruns that, but
// a host without one says a whole reply at once, and so does one that is answered early.

import { addLine, clearLines, pointAt, scroll } from "./captions.js";

const MS_A_LETTER = 55;
// For a picture that has no caption to hold it.
const PICTURE_MS = 600;
// A table that has answered this much more, with this much unread, isn't reading.
const MOST_TURNS_BEHIND = 4;
const MOST_MS_BEHIND = 20000;

const readingMs = ({ line }) => (line ? MS_A_LETTER * line.textContent.length : 0);
const plot = (screen) =>
  JSON.stringify([screen.board, screen.scene, screen.winners, screen.players.map((p) => p.score)]);
const hasResult = ({ screen }) => screen?.winners.length || screen?.board?.reveal;

export class Story {
  #draw;
  // Each is a caption's `line` or a `screen`.
  #due = [];
  #shown = null;
  #lastNumber = 0;
  #timer = null;

  constructor(draw) {
    this.#draw = draw;
  }

  restart() {
    this.catchUp();
    clearLines();
    this.#shown = null;
    this.#lastNumber = 0;
  }

  add({ captions = [], earlier = [], screen }) {
    const lines = captions
      .filter(([number]) => number > this.#lastNumber)
      .map(([number, text]) => ({ at: (this.#lastNumber = number), line: addLine(text) }));
    const screens = (screen ? [...earlier, screen] : []).map((each) => ({
      at: each.after + 0.5,
      screen: each,
    }));
    this.#due.push(...[...lines, ...screens].sort((one, other) => one.at - other.at));
    if (!this.#shown || this.#isLeftBehind()) this.catchUp();
    else this.#play();
    scroll();
  }

  // What is passed over stays in the log.
  catchUp() {
    const due = this.#due.splice(0);
    this.#stopWaiting();
    this.#present(due.findLast((each) => each.line));
    this.#present(due.findLast((each) => each.screen));
  }

  // A question doesn't wait for the captions, so nor may a result that came before it.
  showResults() {
    if (!this.#due.some(hasResult)) return;
    for (const each of this.#due) if (each.screen) this.#present(each);
    this.#due = this.#due.filter((each) => each.line);
  }

  redraw() {
    if (this.#shown) this.#draw(this.#shown);
  }

  #isLeftBehind() {
    const turn = this.#due.findLast((each) => each.screen)?.screen.turn ?? 0;
    const unread = this.#due.reduce((sum, each) => sum + readingMs(each), 0);
    return turn - this.#shown.turn > MOST_TURNS_BEHIND && unread > MOST_MS_BEHIND;
  }

  #play() {
    while (this.#due.length) {
      const [next, following] = this.#due;
      const isNews = !next.screen || plot(next.screen) !== plot(this.#shown);
      // That someone has locked in, say, need not wait for a caption to be read.
      if (this.#timer && (isNews || next.screen.question !== this.#shown.question)) return;
      this.#present(this.#due.shift());
      if (next.line) this.#wait(readingMs(next));
      else if (isNews && following?.screen) this.#wait(PICTURE_MS);
    }
  }

  #present(moment) {
    if (moment?.line) pointAt(moment.line);
    if (moment?.screen) this.#draw((this.#shown = moment.screen));
  }

  #wait(ms) {
    this.#timer = setTimeout(() => {
      this.#stopWaiting();
      this.#play();
    }, ms);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}
