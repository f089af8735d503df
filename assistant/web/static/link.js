// The connection to the host. It mends itself after sleep, a lost network or a restart.

import { recall, remember } from "./memory.js";

const PING_MS = 3000;
const REPLY_MS = 4000;
const LONGEST_RETRY_MS = 2000;

export class Link {
  #socket = null;
  #code = "";
  #retryMs = 0;
  #retry;
  #deadline;
  // Something that won't be sent again by itself has had no reply.
  #unsent = false;

  constructor({ watch, onNews, onRefusal, onOffline }) {
    Object.assign(this, { watch, onNews, onRefusal, onOffline });
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#ping());
  }

  open(code = this.#code) {
    this.#close();
    this.#code = code;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket`));
    socket.onopen = () => this.#write({ watch: this.watch, token: recall("token"), code });
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#expectReply();
  }

  send(message) {
    this.#unsent ||= message.type !== "tap" || message.written;
    if (!this.#write(message)) this.#tellOffline();
  }

  // For what may be lost without a word.
  mention(message) {
    this.#write(message);
  }

  #write(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #tellOffline() {
    this.onOffline({ withUnsent: this.#unsent });
    this.#unsent = false;
  }

  #ping() {
    if (this.#write({ type: "ping" })) this.#expectReply();
  }

  // A dead network closes nothing: only silence shows it.
  #expectReply() {
    this.#deadline ??= setTimeout(() => this.#lost(), REPLY_MS);
  }

  #receive(news) {
    this.#stopWaiting();
    this.#unsent = false;
    this.#retryMs = 0;
    this.#code = "";
    if (news.refused) {
      this.#close();
      this.onRefusal(news.refused);
      return;
    }
    if (news.token) remember("token", news.token);
    this.onNews(news);
  }

  #lost() {
    this.#close();
    this.#tellOffline();
    this.#retryMs = Math.min(this.#retryMs * 2 + 100, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.open(), this.#retryMs);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #close() {
    this.#stopWaiting();
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
