// How to join: on the table view while anyone may need it, and on any page on request.

import { byId, redraw, setText, svg } from "./dom.js";

const button = byId("invite");
let latest;

export function drawInvitation({ screen, seats, invitation, you } = latest) {
  const before = latest?.screen;
  latest = { screen, seats, invitation, you };
  const isNeeded = !you && (screen.inviting || seats.some((seat) => !seat.connected));
  button.hidden = !invitation;
  byId("invitation").hidden = !(invitation && (isNeeded || isAskedFor()));
  if (!byId("invitation").hidden) redraw(byId("qr"), invitation, () => drawCode(invitation));
  // With large text it lies below the first screenful.
  if (you || !before?.game || !screen.game) return;
  if (screen.inviting && !before.inviting) byId("invitation").scrollIntoView({ block: "nearest" });
  else if (screen.inviting && screen.turn !== before.turn) scrollTo(0, 0);
}

const isAskedFor = () => button.getAttribute("aria-pressed") === "true";

function drawCode(invitation) {
  setText(byId("address"), invitation.url.replace("http://", ""));
  setText(byId("join-code"), invitation.code);
  // Scanners need a light margin of four modules.
  const side = invitation.qr.length + 8;
  const squares = invitation.qr.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  byId("qr").setAttribute("viewBox", `-4 -4 ${side} ${side}`);
  return [svg("path", { d: squares.join("") })];
}

button.addEventListener("click", () => {
  button.setAttribute("aria-pressed", !isAskedFor());
  drawInvitation();
  byId("invitation").scrollIntoView({ block: "nearest" });
});
