// Turns clicks, typing and chosen files into taps, and sends them one at a time.

import { listen } from "./listen.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const PATIENCE_MS = 6000;

function tapOf(element, value) {
  return { action: element.dataset.action, target: element.dataset.target, value };
}

async function readFile(file, limit) {
  let data = "";
  if (file.size <= limit) {
    const url = await new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(reader.result ?? ",!");
      reader.readAsDataURL(file);
    });
    data = url.includes(",") ? url.slice(url.lastIndexOf(",") + 1) : "";
  }
  return { name: file.name, size: file.size, data };
}

async function fileValue(input) {
  const files = await Promise.all([...input.files].map((file) => readFile(file, Number(input.dataset.limit))));
  input.value = "";
  return JSON.stringify(input.multiple ? files : files[0]);
}

export function createTaps(root, send, onSilence, signal) {
  let revision = null;
  let flying = null;
  let waiting = [];
  let patience = 0;
  let lastClick = null;

  const same = (a, b) => a.action === b.action && a.target === b.target && a.value === b.value;

  function launch(tap) {
    flying = tap;
    root.setAttribute("data-busy", "");
    patience = setTimeout(onSilence, PATIENCE_MS);
    send({ type: "tap", ...tap, revision });
  }

  // A tap made while another is on its way waits for the answer, unless it is that same tap.
  function offer(element, value) {
    const tap = tapOf(element, value);
    const again = flying && [flying, ...waiting.map((w) => w.tap)].some((t) => same(t, tap));
    if (!flying) launch(tap);
    else if ((!again || "repeat" in element.dataset) && waiting.length < 8) {
      waiting.push({ element, tap });
    }
  }

  function answered() {
    clearTimeout(patience);
    flying = null;
    root.removeAttribute("data-busy");
    while (waiting.length && !flying) {
      const { element, tap } = waiting.shift();
      if (element.isConnected && same(tapOf(element, tap.value), tap)) launch(tap);
    }
  }

  // By time and place, since iOS does not count taps in `event.detail`.
  const isDouble = (event) =>
    lastClick &&
    event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < DOUBLE_TAP_PX;

  // A key's click has no place. Buttons that must outlast a second Enter have `data-dwell`.
  listen("keydown", () => (lastClick = null), signal, true);
  root.addEventListener("click", (event) => {
    const element = event.target.closest("button[data-action]");
    // An older browser lets the keyboard into what is inert.
    if (!element || element.closest("[inert]")) return;
    // The second half of a double tap would land on whatever the first half brought up.
    if (isDouble(event) && !("repeat" in element.dataset)) return;
    lastClick = event;
    offer(element);
  });
  root.addEventListener("change", async ({ target }) => {
    if (!target.dataset.action) return;
    if (target.type !== "file") offer(target, target.value);
    else if (target.files.length) offer(target, await fileValue(target));
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if (form.dataset.action) offer(form, form.querySelector("input, textarea")?.value ?? "");
  });

  return {
    offer,
    dropped: answered,
    painted(next) {
      const changed = next !== revision;
      revision = next;
      if (changed) answered();
    },
    forget() {
      waiting = [];
      answered();
    },
  };
}
