// Do Not Disturb's board: a door, and the scene behind it.

import { html, picture, setText } from "/dom.js";

const scene = html("p", { id: "scene", dir: "auto" });
export const board = html("div", { id: "hotel" }, picture("door"), scene);

export function draw(screen) {
  setText(scene, screen.scene);
}
