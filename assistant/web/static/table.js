// What everyone may see: whose turn it is, the game's board, and the scores.

import { drawBoard } from "./boards.js";
import { byId, html, listed, picture, redraw, setSentence, setText, sprite, svg } from "./dom.js";
import { fitAfresh } from "./layout.js";
import { COLOURS, vampire } from "./vampire.js";

// In letters. Anything longer is set smaller, and never cut.
const LONG_NAME = 14;
const LONG_HEADLINE = 30;
const LONG_QUESTION = 80;

export function drawTable({ screen, seats }) {
  const isAnotherGame = document.body.dataset.game !== (screen.game ?? "lobby");
  document.body.dataset.game = screen.game ?? "lobby";
  document.body.classList.toggle("won", screen.winners.length > 0);
  document.body.classList.toggle("roomy", screen.players.length < 5);
  document.body.classList.toggle("crowded", screen.players.length > 5);
  setText(byId("title"), screen.title);
  setText(byId("goal"), screen.aim);
  redraw(byId("key"), screen.key, () => screen.key.map((rule) => html("li", {}, rule)));
  byId("rules").hidden = !screen.aim;
  setSentence(byId("turn"), headline(screen));
  byId("turn").classList.toggle("long", headline(screen).length > LONG_HEADLINE);
  byId("question").classList.toggle("long", screen.question.length > LONG_QUESTION);
  setSentence(byId("question"), screen.question);
  drawLobby();
  drawBoard(screen);
  drawPlayers(screen, seats);
  if (isAnotherGame) fitAfresh();
}

export function headline({ game, players, question, winners, heading }) {
  if (winners.length) return `${listed(winners)} ${winners.length > 1 ? "win" : "wins"}!`;
  const names = players.filter((player) => player.active).map((player) => player.name);
  if (names.length > 3) return `Waiting for ${names.length} players`;
  if (names.length > 1) return `Waiting for ${listed(names)}`;
  if (names.length) return `${names[0]}’s turn`;
  if (game && question) return "Everyone";
  return heading || (game ? "Let’s see…" : "Welcome!");
}

function drawLobby() {
  redraw(byId("lobby"), null, () => [
    svg(
      "svg",
      { viewBox: "0 0 700 330" },
      sprite("door", { x: 235, y: 0, width: 230, height: 320 }),
      ...[0, 115, 465, 580].map((x, index) =>
        sprite("vampire", { x, y: 180, width: 120, height: 138, class: COLOURS[index] }),
      ),
      sprite("pillow", { x: 50, y: 60, width: 130, height: 95 }),
      sprite("spider", { x: 520, y: 10, width: 130, height: 130 }),
    ),
  ]);
}

// A card is redrawn in parts: on a television, painting every picture afresh is slow.
function drawPlayers(screen, seats) {
  const { players, goal, unit, counter, winners } = screen;
  const list = byId("players");
  const cast = players.map(({ name, colour }) => [name, colour]);
  redraw(list, [cast, goal, counter], () => players.map((_, index) => blankCard(screen, index)));
  players.forEach((player, index) => {
    const card = list.children[index];
    const part = (selector) => card.querySelector(selector);
    const won = winners.includes(player.name);
    const seat = seats.find(({ name }) => name === player.name);
    const note = won ? "Winner!" : player.note;
    const facts = [
      player.place,
      player.computer && "Computer",
      seat?.taken && !seat.connected && "Phone away",
    ];
    card.className = won ? "winner" : player.active ? "active" : "";
    setText(part("h3 .unseen"), player.active ? ", to play" : "");
    redraw(part(".facts"), [note, facts], () =>
      [
        note && html("strong", {}, note),
        ...facts.map((fact) => fact && html("span", {}, ` ${fact}`)),
      ].filter(Boolean),
    );
    if (!goal) return;
    redraw(part(".tally"), player.score, () => tally(player.score, goal, counter));
    redraw(part(".score"), player.score, () => [
      `${player.score}`,
      html("span", { class: "unseen" }, ` of ${goal} ${unit}`),
    ]);
  });
}

function blankCard(screen, index) {
  const avatar = { class: "avatar", viewBox: "0 0 100 125", "aria-hidden": "true" };
  const { name } = screen.players[index];
  return html(
    "li",
    {},
    svg("svg", avatar, vampire(screen, index)),
    html(
      "div",
      { class: "about" },
      html(
        "h3",
        { class: name.length > LONG_NAME ? "long" : "" },
        html("bdi", {}, name),
        html("span", { class: "unseen" }),
      ),
      html("div", { class: "tally" }),
      html("p", { class: "facts" }),
    ),
    html("p", { class: "score" }),
  );
}

function tally(score, goal, name) {
  return Array.from({ length: goal }, (_, n) => picture(n < score ? name : `no-${name}`, name));
}
