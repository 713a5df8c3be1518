// Chimes, made on the spot and off until asked for. A miss has none.

// Semitones above the C of the middle of the treble clef.
const TUNES = { on: [0, 7], piece: [-5], right: [4, 7, 12], finished: [0, 4, 7, 12, 7, 12, 16] };
const BEAT_SECONDS = 0.1;
let speaker = null;

function playTune(name) {
  const Speaker = window.AudioContext ?? window.webkitAudioContext;
  if (!Speaker) return;
  speaker = speaker ?? new Speaker();
  speaker.resume();
  TUNES[name].forEach((semitones, beat) => {
    const [tone, volume] = [speaker.createOscillator(), speaker.createGain()];
    const start = speaker.currentTime + beat * BEAT_SECONDS;
    const end = start + (name === "piece" ? 0.1 : 0.45);
    tone.type = "triangle";
    tone.frequency.value = 523.25 * 2 ** (semitones / 12);
    volume.gain.setValueAtTime(0.001, start);
    volume.gain.exponentialRampToValueAtTime(0.15, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume);
    volume.connect(speaker.destination);
    tone.start(start);
    tone.stop(end);
  });
}

export function createSound(root, settings) {
  const isOn = () => settings.get("sound") === "on";
  let earned = null;

  function showState() {
    for (const button of root.querySelectorAll("[data-sound]")) {
      button.setAttribute("aria-pressed", isOn());
    }
  }

  root.addEventListener("click", ({ target }) => {
    const toggles = target.closest("[data-sound]");
    if (toggles) settings.set("sound", isOn() ? null : "on");
    if (isOn() && (toggles || target.closest(".piece[data-action]"))) {
      playTune(toggles ? "on" : "piece");
    }
    showState();
  });

  return function update() {
    const now = [...root.querySelectorAll(".confetti, .notice.good, .card.good")];
    // What a page opens on was earned before.
    const fresh = earned ? now.filter((element) => !earned.includes(element)) : [];
    earned = now;
    if (fresh.length && isOn()) {
      playTune(fresh.some((element) => element.matches(".confetti")) ? "finished" : "right");
    }
    showState();
  };
}
