// Pyjamaparty's board: five rugs, a bed beside each, and the vampires.

import { byId, listed, redraw, sprite, svg } from "./dom.js";
import { initials, vampire } from "./vampire.js";

// Clockwise from the top: the middle of each rug, and of the bed beside it.
const PLACES = [
  { rug: [650, 140], bed: [910, 85] },
  { rug: [970, 365], bed: [1205, 350] },
  { rug: [860, 660], bed: [1110, 680] },
  { rug: [440, 660], bed: [190, 680] },
  { rug: [330, 365], bed: [95, 350] },
];
// Between the rugs: where each arrow lies, and its angle.
const ARROWS = [
  [845, 235, 38],
  [1075, 545, 115],
  [650, 690, 180],
  [225, 545, 245],
  [455, 235, 322],
];

const ring = byId("ring");
const [floor, middle, pawns] = [svg("g"), svg("g"), svg("g")];
ring.append(floor, middle, pawns);

export function drawRing(screen) {
  const { rugs, players, die, face_up: faceUp } = screen;
  if (!rugs.length) return;
  const cast = [rugs, players.map(({ name, bed }) => [name, bed])];
  redraw(floor, cast, () => [
    ...ARROWS.map(([x, y, angle]) =>
      svg("path", {
        class: "arrow",
        d: "M-22 0h44m-18-18 18 18-18 18",
        transform: `translate(${x} ${y}) rotate(${angle})`,
      }),
    ),
    ...rugs.flatMap((colour, place) => [...rug(colour, place), ...bed(screen, place)]),
  ]);
  redraw(middle, [die, faceUp], () => centrepieces(die, faceUp));
  // The pawns outlive a turn, so that they can glide from rug to rug.
  redraw(pawns, cast, () =>
    players.map((_, index) => svg("g", { class: "pawn" }, vampire(screen, index))),
  );
  players.forEach((player, index) => {
    pawns.children[index].style.transform = standing(player, players);
    pawns.children[index].classList.toggle("active", player.active);
  });
  ring.setAttribute("aria-label", description(screen));
}

function centred(name, [x, y], width, height, className = "") {
  return sprite(name, { x: x - width / 2, y: y - height / 2, width, height, class: className });
}

function rug(colour, place) {
  const [x, y] = PLACES[place].rug;
  return [
    centred(`rug-${colour}`, [x, y], 300, 150, colour),
    svg("text", { class: "label", x, y: y + 120 }, colour),
  ];
}

function bed({ players, rugs }, place) {
  const owner = players.findIndex((player) => player.bed === place);
  if (owner < 0) return [];
  const [x, y] = PLACES[place].bed;
  return [
    centred("bed", [x, y], 160, 160, rugs[place]),
    svg("rect", { class: "badge", x: x - 34, y: y + 6, width: 68, height: 50, rx: 16 }),
    svg("text", { class: "initials on-bed", x, y: y + 46 }, initials(players, owner)),
  ];
}

function centrepieces(die, faceUp) {
  const pieces = [die && [`die-${die}`, die], faceUp && [faceUp, faceUp]].filter(Boolean);
  return pieces.flatMap(([name, label], index) => {
    const x = 650 + (index - (pieces.length - 1) / 2) * 175;
    return [centred(name, [x, 405], 145, 145), svg("text", { class: "label", x, y: 525 }, label)];
  });
}

function standing(player, players) {
  if (player.rug === null) {
    const [x, y] = PLACES[player.bed ?? 0].bed;
    return `translate(${x - 50}px, ${y - 70}px)`;
  }
  const crowd = players.filter((other) => other.rug === player.rug);
  const scale = Math.min(1.45, 3.4 / crowd.length + 0.1);
  const [x, y] = PLACES[player.rug].rug;
  const left = x + ((crowd.indexOf(player) - (crowd.length - 1) / 2) * 84 - 50) * scale;
  return `translate(${left}px, ${y + 45 - 125 * scale}px) scale(${scale})`;
}

function description({ rugs, players, die, face_up: faceUp }) {
  const places = rugs.map((colour, place) => {
    const names = players.filter((player) => player.rug === place).map((player) => player.name);
    return `${colour}: ${names.length ? listed(names) : "empty"}`;
  });
  const sentences = [`The rugs, clockwise. ${places.join("; ")}.`];
  if (die) sentences.push(`The die shows ${die}.`);
  if (faceUp) sentences.push(`A ${faceUp} lies face up.`);
  return sentences.join(" ");
}
