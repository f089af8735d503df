// One page serves as the table view (/table) and as a seat (/).

import { byId, setText } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { fitToTheWindow, setView } from "./layout.js";
import { Link } from "./link.js";
import { offerPreferences } from "./preferences.js";
import { Seat } from "./seat.js";
import { Story } from "./story.js";
import { drawTable } from "./table.js";

const REFUSALS = {
  code: "",
  wrong: "That isn't the code. Try again.",
  wait: "Too many wrong codes. Wait a few minutes, then try again.",
  full: "Too many pages are open. Close one, then try again.",
};

let state = {};
const watch = location.pathname !== "/";
const link = new Link({ watch, onNews, onRefusal, onOffline });
const story = new Story(
  (screen) => {
    drawTable({ ...state, screen });
    drawInvitation({ ...state, screen });
    fitToTheWindow();
    if (state.you) seat.noticeLayout();
  },
  // The host's clocks wait for a table view.
  (behind) => watch && link.mention({ type: "reading", behind }),
);
const seat = new Seat((message) => link.send(message));

function onNews(news) {
  if (news.host && news.host !== state.host) {
    story.restart();
    state = {};
  }
  Object.assign(state, news);
  setText(byId("offline"), "");
  byId("code-form").hidden = true;
  byId("table").hidden = false;
  setView(state.you ? "seat" : "table");
  if (news.screen || news.seats || news.you) seat.draw(state);
  // It comes in the first news of every connection.
  if (news.host) story.cameOnline();
  story.add(news);
  if (seat.isAsked) story.showTheLatestScreen();
  if (news.seats || news.invitation) story.redraw();
  if (news.host) seat.cameOnline();
}

function onRefusal(reason) {
  setText(byId("offline"), "");
  seat.draw({ ...state, you: null });
  setView("seat");
  byId("table").hidden = true;
  byId("code-form").hidden = false;
  setText(byId("code-problem"), REFUSALS[reason]);
  byId("code").focus();
  byId("code").select();
}

// The link goes on trying even after a farewell, so that the page is back when the host is.
function onOffline(how) {
  const wasOnline = !byId("offline").textContent;
  setText(byId("offline"), whyOffline(state));
  if (state.farewell && wasOnline) {
    state.invitation = null;
    story.redraw();
    seat.draw({ ...state, you: null });
  } else if (!state.farewell) seat.wentOffline(how);
  if (wasOnline) scrollTo(0, 0);
}

function whyOffline({ farewell, screen }) {
  if (farewell === "closed") return "The host has closed this page.";
  if (farewell !== "stopped") return "Looking for the host…";
  return screen.saved ? "The game is saved and stopped." : "The host has stopped. Good night!";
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
