// Do Not Disturb's board: a door, the scene behind it, and what came of the last one.

import { byId, html, picture, redraw, setText } from "/dom.js";
import { fitText } from "/layout.js";

const scene = html("p", { id: "scene", dir: "auto" });
const label = html("p", { class: "which-room" });
const reveal = html("div", { id: "reveal", role: "group", "aria-label": "The reveal" });
export const board = html("div", { id: "hotel" }, reveal, picture("door", "door"), scene);

export function draw(screen) {
  setText(scene, screen.scene);
  fitText(scene, innerHeight / 2);
  const shown = screen.board.reveal;
  // On a phone it lies above the buttons, which must not jump when someone else answers.
  if (!shown && byId("seat").dataset.state === "open") return;
  const cards = shown && { ...shown, past: null };
  redraw(reveal, cards, () => (shown ? [label, ownersCard(shown.owner), guesses(shown)] : []));
  if (shown) setText(label, shown.past ? "In the last room" : "In this room");
  board.classList.toggle("moved-on", Boolean(shown?.past));
}

function ownersCard({ name, choice, label, gains }) {
  return html(
    "p",
    { class: "owner" },
    picture(choice),
    html("span", {}, html("bdi", {}, name), " chose ", html("strong", {}, label)),
    gains && pillow(),
  );
}

function guesses(shown) {
  const guess = ({ name, choice, label, gains }) =>
    html(
      "li",
      { class: gains ? "right" : "wrong" },
      gains ? mark("✓", "Right") : mark("✗", "Wrong"),
      html("span", { class: "guess" }, html("bdi", {}, name), " ", html("small", {}, label)),
      picture(choice, "choice"),
      gains && pillow(),
    );
  return html("ul", {}, ...shown.guesses.map(guess));
}

const mark = (sign, word) => html("span", { class: "mark", role: "img", "aria-label": word }, sign);
const pillow = () => picture("pillow", "flying");
