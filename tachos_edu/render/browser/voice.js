// Announces what changed to a screen reader, and reads it aloud with the device's own voices.

function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.dataset?.say !== undefined) return `${node.dataset.say}.`;
  if (node.localName === "svg" || node.getAttribute("aria-hidden") === "true") return "";
  return [...node.childNodes].map(wordsOf).join(" ");
}

// A voice pauses only at punctuation.
const inTurn = (texts) =>
  texts.reduce((all, text) => all + (/[\p{L}\d]$/u.test(all) ? ". " : " ") + text, "").trim();

// Apple lists its jokes and robots among the voices. Their names are translated, and their ids not.
const ODD_VOICES = new RegExp(
  "eloquence|\\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|" +
    "Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|" +
    "Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
  "i",
);

// Android writes "es_US", and sometimes more after that.
const localeOf = (tag) => tag.split(/[-_]/).slice(0, 2);
const regionOf = (tag) => localeOf(tag)[1]?.toUpperCase();

// A remote voice would need the internet, and would be sent the children's names.
function voiceFor(tag) {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService !== false && localeOf(voice.lang)[0].toLowerCase() === tag,
  );
  const ordinary = voices.filter((voice) => !ODD_VOICES.test(`${voice.name} ${voice.voiceURI}`));
  const near = ordinary.filter((voice) => regionOf(voice.lang) === regionOf(navigator.language));
  const best = [near, ordinary].find((some) => some.length) ?? voices;
  return best.find((voice) => voice.default) ?? best[0];
}

export function createVoice(root, status, settings, say) {
  let frame = null;
  let heard = null;
  // Some browsers list their voices only after being asked once.
  globalThis.speechSynthesis?.getVoices();

  const isOn = () => settings.get("voice") === "on";
  const voice = () => voiceFor(frame.voice.toLowerCase().split("-")[0]);
  const texts = () =>
    [...root.querySelectorAll("[data-speak]")].map((n) => wordsOf(n).replace(/\s+/g, " ").trim());

  function speak(text) {
    if (!voice() || !text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice();
    utterance.lang = localeOf(voice().lang).join("-");
    utterance.rate = 0.9;
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  function showState() {
    for (const button of root.querySelectorAll("[data-voice]")) {
      button.setAttribute("aria-pressed", isOn());
    }
  }

  root.addEventListener("click", (event) => {
    if (!event.target.closest("[data-voice]")) return;
    // On a page of several boards, the button of one that has not spoken yet reads it.
    const turnOff = isOn() && root.hasSpoken;
    if (!turnOff && !voice()) return say(frame.words.no_voice);
    settings.set("voice", turnOff ? null : "on");
    root.hasSpoken = !turnOff;
    if (turnOff) globalThis.speechSynthesis?.cancel();
    else speak(inTurn([...introduction(), ...texts()]));
    showState();
  });

  // The notebook's own words just above this board.
  function introduction() {
    const prose = [];
    let above = root.closest(".page-cell")?.previousElementSibling;
    for (; above && !above.querySelector(".tachos"); above = above.previousElementSibling) {
      if (above.matches(".page-prose")) prose.unshift(above.innerText);
    }
    return prose;
  }

  return function update(next) {
    frame = next;
    const now = texts();
    const fresh = inTurn(now.filter((text) => !heard?.includes(text)));
    const alone = document.querySelectorAll(".tachos[data-live]").length === 1;
    if (fresh && heard) status.textContent = fresh;
    if (fresh && isOn() && (heard || alone)) {
      root.hasSpoken = true;
      speak(fresh);
    }
    heard = now;
    showState();
  };
}
