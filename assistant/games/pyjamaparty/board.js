// Pyjamaparty's board: five rugs, a bed beside each, and the vampires.

import { listed, redraw, sprite, svg } from "/dom.js";
import { initials, vampire } from "/vampire.js";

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

const [floor, middle, pawns] = [svg("g"), svg("g"), svg("g")];
const frame = { id: "ring", viewBox: "0 0 1300 800", role: "img" };
export const board = svg("svg", frame, floor, middle, pawns);

export function draw(screen) {
  const { players } = screen;
  const { colours, beds, rugs, die, faceUp } = screen.board;
  const cast = [colours, beds, players.map(({ name }) => name)];
  redraw(floor, cast, () => [
    ...ARROWS.map(([x, y, angle]) =>
      svg("path", {
        class: "arrow",
        d: "M-22 0h44m-18-18 18 18-18 18",
        transform: `translate(${x} ${y}) rotate(${angle})`,
      }),
    ),
    ...colours.flatMap((colour, place) => [...rug(colour, place), ...bed(screen, place)]),
  ]);
  redraw(middle, [die, faceUp], () => centrepieces(die, faceUp));
  // The pawns outlive a turn, so that they can glide from rug to rug.
  redraw(pawns, cast, () =>
    players.map((_, index) => svg("g", { class: "pawn" }, vampire(screen, index))),
  );
  players.forEach((player, index) => {
    pawns.children[index].style.transform = standing(index, rugs);
    pawns.children[index].classList.toggle("active", player.active);
  });
  board.setAttribute("aria-label", description(screen));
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

function bed({ players, board: { colours, beds } }, place) {
  const owner = beds.indexOf(place);
  if (owner < 0) return [];
  const [x, y] = PLACES[place].bed;
  return [
    centred("bed", [x, y], 160, 160, colours[place]),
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

function standing(seat, rugs) {
  const crowd = [...rugs.keys()].filter((other) => rugs[other] === rugs[seat]);
  const scale = Math.min(1.45, 3.4 / crowd.length + 0.1);
  const [x, y] = PLACES[rugs[seat]].rug;
  const left = x + ((crowd.indexOf(seat) - (crowd.length - 1) / 2) * 84 - 50) * scale;
  return `translate(${left}px, ${y + 45 - 125 * scale}px) scale(${scale})`;
}

function description({ players, board: { colours, rugs, die, faceUp } }) {
  const places = colours.map((colour, place) => {
    const names = players.filter((_, seat) => rugs[seat] === place).map(({ name }) => name);
    return `${colour}: ${names.length ? listed(names) : "empty"}`;
  });
  const sentences = [`The rugs, clockwise. ${places.join("; ")}.`];
  if (die) sentences.push(`The die shows ${die}.`);
  if (faceUp) sentences.push(`A ${faceUp} lies face up.`);
  return sentences.join(" ");
}
