// A player's pawn. Its letters tell it from the others without the colour of its cape.

import { sprite, svg } from "./dom.js";

export const COLOURS = ["red", "yellow", "green", "blue", "purple", "orange", "teal", "pink"];

const letters = (name, count) => [...name.normalize()].slice(0, count).join("");

// The fewest letters that no other name starts with, or else one and the seat's number.
export function initials(players, index) {
  const { name } = players[index];
  const unique = (count) =>
    players.filter((other) => letters(other.name, count) === letters(name, count)).length === 1;
  const count = [1, 2].find(unique);
  return count ? letters(name, count) : `${letters(name, 1)}${index + 1}`;
}

// Drawn in a box of 100 by 125.
export function vampire({ players, rugs }, index) {
  const colour = rugs[players[index].bed] ?? COLOURS[index % COLOURS.length];
  return svg(
    "g",
    { class: colour },
    sprite("vampire", { width: 100, height: 115 }),
    svg("rect", { class: "badge", x: 22, y: 80, width: 56, height: 43, rx: 16 }),
    svg("text", { class: "initials", x: 50, y: 114 }, initials(players, index)),
  );
}
