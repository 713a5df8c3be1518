// Keeps the keyboard's place through a repaint, and moves it with the arrow keys.

const STOPS = "button[data-action], a[href], input, textarea, select";
// How long a button with `data-dwell` ignores the key that brought it up.
const DWELL_MS = 800;
// Two digits typed within this time are one number.
const TYPING_MS = 1500;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

function nearest(root, from, [dx, dy]) {
  const [x, y] = middle(from);
  let best = null;
  let least = Infinity;
  for (const stop of root.querySelectorAll("button[data-action]")) {
    const [sx, sy] = middle(stop);
    const ahead = (sx - x) * dx + (sy - y) * dy;
    const cost = ahead + 3 * Math.abs((sx - x) * dy + (sy - y) * dx);
    if (ahead > 4 && cost < least && stop.offsetParent) [best, least] = [stop, cost];
  }
  return best;
}

// In a group of number keys, typing 1 and then 3 goes to 13. A number past the last key goes to
// the one that brings more.
function keyFor(keys, typed) {
  const more = keys.querySelector("[data-from]");
  const own = [...keys.children].find((key) => key.textContent === typed);
  return own ?? (more && Number(typed) >= Number(more.dataset.from) ? more : null);
}

export function keepingFocus(root) {
  let byKeyboard = false;
  let typed = { digits: "", at: 0 };
  function typeDigit(keys, digit, at) {
    const longer = at - typed.at < TYPING_MS ? typed.digits + digit : digit;
    typed = { digits: keyFor(keys, longer) ? longer : digit, at };
    keyFor(keys, typed.digits)?.focus();
  }

  root.addEventListener("pointerdown", () => (byKeyboard = false));
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    const { key, target } = event;
    const typing = target.matches("input, textarea, select");
    const presses = key === "Enter" ? target.localName !== "textarea" : key === " " && !typing;
    const held = event.repeat && target.matches("button:not([data-repeat]), input");
    if (presses && (held || "early" in target.dataset)) event.preventDefault();
    // An answer can be typed wherever the last click left the focus.
    if (!typing && !event.ctrlKey && !event.metaKey && /^([\p{Nd}+−-]|Backspace)$/u.test(key)) {
      root.querySelector("[data-typing]")?.focus();
    }
    const keys = !typing && !event.ctrlKey && !event.metaKey && root.querySelector("[data-keys]");
    if (keys && /^[0-9]$/.test(key)) typeDigit(keys, key, event.timeStamp);
    else if (presses) typed.digits = "";
    const way = ARROWS[key];
    if (!way || !target.matches("button, [data-keys]") || event.altKey) return;
    const next = target === keys ? keys.firstElementChild : nearest(root, target, way);
    if (next) event.preventDefault();
    next?.focus();
  });

  return function repaint(change) {
    const before = root.contains(document.activeElement) ? document.activeElement : null;
    const keysBefore = root.querySelector("[data-keys]");
    change();
    if (!before) return;
    // A new question takes the focus. It rests on no key, so a second Enter gives no answer.
    const keys = root.querySelector("[data-keys]");
    if (keys && keys !== keysBefore) return keys.focus({ preventScroll: !byKeyboard });
    // A piece that has left play hands the focus on; any other element keeps it.
    const spent = before.getAttribute("tabindex") === "-1" && !before.dataset.action;
    const visible = (element) => element?.getClientRects().length > 0;
    if (visible(before) && !spent) {
      if (document.activeElement !== before) before.focus({ preventScroll: true });
      return;
    }
    const wishes = ["[data-focus]", ".primary[data-action]", ".piece[data-action]"];
    const first = (selector) => [...root.querySelectorAll(selector)].find(visible);
    const next = wishes.map(first).find(Boolean);
    const rest = visible(before) ? before : first(STOPS);
    // Focusing a field by touch would raise the on-screen keyboard over the board.
    const raises = !byKeyboard && (next ?? rest)?.matches("input:not([data-typing]), textarea");
    const target = raises ? root : (next ?? rest ?? root);
    target.focus({ preventScroll: !byKeyboard });
    if ("dwell" in target.dataset) {
      target.dataset.early = "";
      setTimeout(() => delete target.dataset.early, DWELL_MS);
    }
  };
}
