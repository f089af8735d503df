// A player's pawn. Its letters tell it from the others without the colour of its cape.

import { sprite, svg } from "./dom.js";

export const COLOURS = ["red", "yellow", "green", "blue", "purple", "orange", "teal", "pink"];

// The first letter; where that is shared, also the next one that tells the names apart.
export function initials(players, index) {
  const names = players.map(({ name }) => [...name.normalize().replace(/\s/g, "")]);
  const [first, ...rest] = names[index];
  const rivals = names.filter((name, other) => other !== index && name[0] === first);
  if (!rivals.length) return first;
  return (
    first + (rest.find((letter) => !rivals.some((name) => name.includes(letter))) ?? index + 1)
  );
}

// Drawn in a box of 100 by 125.
export function vampire({ players }, index) {
  const colour = players[index].colour || COLOURS[index % COLOURS.length];
  return svg(
    "g",
    { class: colour },
    sprite("vampire", { width: 100, height: 115 }),
    svg("rect", { class: "badge", x: 22, y: 80, width: 56, height: 43, rx: 16 }),
    svg("text", { class: "initials", x: 50, y: 114 }, initials(players, index)),
  );
}
