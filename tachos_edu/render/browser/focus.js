// Keeps the keyboard's place through a repaint, and moves it with the arrow keys.

const STOPS = "button[data-action], a[href], input, textarea, select";
// How long a button with `data-dwell` ignores the key that brought it up.
const DWELL_MS = 800;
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

export function keepingFocus(root) {
  let byKeyboard = false;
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
    const way = ARROWS[event.key];
    if (!way || event.target.localName !== "button" || event.altKey) return;
    const next = nearest(root, event.target, way);
    if (next) event.preventDefault();
    next?.focus();
  });

  return function repaint(change) {
    const before = root.contains(document.activeElement) ? document.activeElement : null;
    change();
    if (!before) return;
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
