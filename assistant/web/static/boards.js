// Each game's folder may hold a board.js, which exports `board` and `draw`, and a board.css.

import { byId, html } from "./dom.js";
import { fitAfresh } from "./layout.js";

const boards = new Map();
let latest;

async function load(game) {
  const style = html("link", { rel: "stylesheet", href: `/${game}/board.css` });
  const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
  document.head.append(style);
  const [module] = await Promise.all([import(`/${game}/board.js`), styled]);
  byId("stage").append(module.board);
  boards.set(game, module);
  drawBoard(latest);
  fitAfresh();
}

export function drawBoard(screen) {
  latest = screen;
  const { game, board } = screen;
  if (board && !boards.has(game)) {
    boards.set(game, null);
    // A phone that was offline tries again with the next screen.
    load(game).catch(() => boards.delete(game));
  }
  const wanted = board ? boards.get(game)?.board : byId("lobby");
  for (const shown of byId("stage").children) shown.classList.toggle("away", shown !== wanted);
  if (board) boards.get(game)?.draw(screen);
}
