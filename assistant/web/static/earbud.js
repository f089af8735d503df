// Speaks the seat's secret words. They are on the screen only while the player asks to see them.

import { byId, setText } from "./dom.js";
import { recall, remember } from "./memory.js";

const synthesis = window.speechSynthesis;
const ownReader = byId("own-reader");
let words = "";
// Browsers speak only after a tap.
let unlocked = false;

// Any other voice would send the words to a server.
function localVoice() {
  const voices = synthesis
    ?.getVoices()
    .filter((voice) => voice.localService && /^en/i.test(voice.lang));
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

function speak(text, { following = false } = {}) {
  const voice = localVoice();
  if (!voice || !unlocked) return;
  if (!following) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  // Android writes "en_GB", and goes by this alone.
  utterance.lang = voice.lang.replace("_", "-");
  utterance.voice = voice;
  synthesis.speak(utterance);
}

function say(before = "") {
  // A line that is still being said is not begun again, or cut short by the next.
  const lines = words.split("\n");
  const fresh = lines.filter((line) => !before.split("\n").includes(line));
  if (!words || !fresh.length) return;
  if (!readerSpeaks()) return speak(fresh.join(" "), { following: fresh.length < lines.length });
  // A live region speaks only of a change.
  byId("whisper").textContent = "";
  setTimeout(() => setText(byId("whisper"), words), 100);
}

const readerSpeaks = () => ownReader.checked || !localVoice();

function drawControls() {
  setText(byId("again"), unlocked || readerSpeaks() ? "Say it again" : "Tap to hear your words");
  byId("no-voice").hidden = Boolean(localVoice());
  // Android calls every voice local, whatever it does.
  byId("android-voice").hidden = readerSpeaks() || !/Android/.test(navigator.userAgent);
  byId("whisper").setAttribute("aria-live", readerSpeaks() ? "assertive" : "off");
}

function peek(shown) {
  byId("peek").setAttribute("aria-pressed", shown);
  byId("whisper").classList.toggle("unseen", !shown);
}

export function whisper(text) {
  if (text === words) return;
  const before = words;
  words = text;
  byId("earbud").hidden = !text;
  peek(false);
  setText(byId("whisper"), text);
  say(before);
}

addEventListener(
  "click",
  (event) => {
    if (unlocked) return;
    unlocked = true;
    drawControls();
    // iOS wants the first utterance inside the tap itself, even an empty one.
    if (event.target !== byId("again") && !ownReader.checked) speak(words);
  },
  { capture: true },
);
byId("again").addEventListener("click", () => say());
byId("peek").addEventListener("click", () => peek(byId("whisper").classList.contains("unseen")));
ownReader.checked = recall("own-reader") === "true";
ownReader.addEventListener("change", () => {
  remember("own-reader", String(ownReader.checked));
  drawControls();
});
synthesis?.addEventListener("voiceschanged", drawControls);
drawControls();
