// Pyjamaparty's board: five rugs, a bed beside each, and the vampires.

import { listed, redraw, setText, sprite, svg } from "/dom.js";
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
const label = svg("text", { class: "label", x: 650, y: 525 });
const frame = { id: "ring", viewBox: "0 0 1300 800", role: "img" };
export const board = svg("svg", frame, floor, middle, label, pawns);

export function draw(screen) {
  const { players } = screen;
  const { colours, beds, rugs, inBed = [] } = screen.board;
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
  drawMiddle(pieces(screen.board));
  // The pawns outlive a turn, so that they can glide from rug to rug.
  redraw(pawns, cast, () =>
    players.map((_, index) => svg("g", { class: "pawn" }, vampire(screen, index))),
  );
  players.forEach((player, index) => {
    pawns.children[index].style.transform = inBed.includes(index)
      ? lying(beds[index])
      : standing(index, rugs, inBed);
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

// What lies in the middle: the pieces' pictures, and a label under them.
function pieces({ die, duel, faceUp, turned, noise, cards }) {
  if (cards) return [cards, cards.includes("dad") ? "Dad!" : ""];
  if (turned) return [turned, `${noise}!`];
  if (duel) return [[faceUp || "token", "token"], faceUp && `${faceUp} + ?`];
  return [die ? [`die-${die}`] : [], die];
}

// Only a piece that is new at its place turns over.
function drawMiddle([names, words]) {
  const size = names.length > 2 ? 100 : 145;
  while (middle.children.length > names.length) middle.lastElementChild.remove();
  names.forEach((name, index) => {
    const place = middle.children[index] ?? middle.appendChild(svg("g"));
    const x = 650 + (index - (names.length - 1) / 2) * (size + 10);
    place.setAttribute("transform", `translate(${x} 400)`);
    redraw(place, [name, size], () => [
      svg("g", { class: "piece" }, centred(name, [0, 0], size, size)),
    ]);
  });
  setText(label, words);
}

function lying(place) {
  const [x, y] = PLACES[place].bed;
  return `translate(${x - 45}px, ${y - 62}px) scale(0.9)`;
}

function standing(seat, rugs, inBed) {
  const up = [...rugs.keys()].filter((other) => !inBed.includes(other));
  const crowd = up.filter((other) => rugs[other] === rugs[seat]);
  const scale = Math.min(1.45, 3.4 / crowd.length + 0.1);
  const [x, y] = PLACES[rugs[seat]].rug;
  const left = x + ((crowd.indexOf(seat) - (crowd.length - 1) / 2) * 84 - 50) * scale;
  return `translate(${left}px, ${y + 45 - 125 * scale}px) scale(${scale})`;
}

function description({ players, board }) {
  const { colours, rugs, die, faceUp, turned, noise, cards, inBed = [] } = board;
  const named = (test) => players.filter((_, seat) => test(seat)).map(({ name }) => name);
  const places = colours.map((colour, place) => {
    const names = named((seat) => rugs[seat] === place && !inBed.includes(seat));
    return `${colour}: ${names.length ? listed(names) : "empty"}`;
  });
  const sentences = [
    `The rugs, clockwise. ${places.join("; ")}.`,
    inBed.length && `In bed: ${listed(named((seat) => inBed.includes(seat)))}.`,
    cards?.length && `The cards: ${cards.join(", ").replaceAll("-", " ")}.`,
    die && `The die shows ${die}.`,
    turned ? `A ${turned.join(" and a ")}: ${noise}.` : faceUp && `A ${faceUp} lies face up.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
