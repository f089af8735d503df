// One page serves as the table view (/table) and as a seat (/).

import { drawCaptions } from "./captions.js";
import { byId, setText } from "./dom.js";
import { Link } from "./link.js";
import { offerPreferences } from "./preferences.js";
import { Seat } from "./seat.js";
import { drawTable } from "./table.js";

const REFUSALS = {
  code: "",
  wrong: "That isn't the code. Try again.",
  wait: "Too many wrong codes. Wait a few minutes, then try again.",
  full: "Too many pages are open. Close one, then try again.",
};

const state = {};
const watch = location.pathname !== "/";
const link = new Link({ watch, onNews, onRefusal, onOffline });
const seat = new Seat((message) => link.send(message));

function onNews(news) {
  // The token comes in the first news of every connection.
  const catchingUp = "token" in news;
  Object.assign(state, news);
  setText(byId("offline"), "");
  byId("code-form").hidden = true;
  byId("table").hidden = false;
  document.body.dataset.view = state.you ? "seat" : "table";
  if (news.screen || news.seats) drawTable(state);
  if (news.captions) drawCaptions(state.captions, { catchingUp });
  if (news.screen || news.seats || news.you) seat.draw(state);
  if (catchingUp) seat.resendTap();
}

function onRefusal(reason) {
  setText(byId("offline"), "");
  seat.draw({ ...state, you: null });
  document.body.dataset.view = "seat";
  byId("table").hidden = true;
  byId("code-form").hidden = false;
  setText(byId("code-problem"), REFUSALS[reason]);
  byId("code").focus();
  byId("code").select();
}

function onOffline() {
  const over = state.screen?.winners.length;
  setText(byId("offline"), over ? "The host has gone to bed." : "Looking for the host…");
}

// The QR code carries the code after the "#".
function openWithCodeFromAddress() {
  const code = location.hash.slice(1, 21);
  history.replaceState(null, "", location.pathname);
  link.open(code);
}

byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  setText(byId("code-problem"), "");
  link.open(byId("code").value.replace(/[\s-]/g, ""));
});
addEventListener("hashchange", openWithCodeFromAddress);
offerPreferences();
openWithCodeFromAddress();
