import { html, setText } from "/dom.js";

export const board = html("p", { id: "coin" });

export function draw(screen) {
  setText(board, `${screen.board.points} called right`);
}
