// Links that carry an arrangement or a position. It travels after the "#", which no server sees.

import { listen } from "./listen.js";

const SHARE_MARK = "#share=";
// One byte past the longest position, and short enough for a class's socket.
const LONGEST_SHARED = 2001;

export function sharedText() {
  if (!location.hash.startsWith(SHARE_MARK)) return "";
  const text = new URLSearchParams(location.hash.slice(1)).get("share").replace(/[\0-\x1f]/g, " ");
  return new TextDecoder().decode(new TextEncoder().encode(text).slice(0, LONGEST_SHARED));
}

export function dropLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

export function createSharing(root, host, signal) {
  // A link pasted over its own page changes only what follows the "#".
  listen("hashchange", () => sharedText() && location.reload(), signal);

  async function copy({ target }) {
    if (!target.matches(".share[open]")) return;
    const [field, said] = target.querySelectorAll("input, [data-copied]");
    field.focus();
    field.select();
    // A class's plain HTTP has only the older call. If both fail, the link is selected.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    if (copied || document.execCommand("copy")) said.textContent = said.dataset.copied;
  }
  root.addEventListener("toggle", copy, true);

  return function fill() {
    for (const anchor of root.querySelectorAll("a[href][data-carries]")) {
      anchor.hash = SHARE_MARK + anchor.dataset.carries;
    }
    for (const field of root.querySelectorAll("[data-share]")) {
      const anchor = document.createElement("a");
      host.link(anchor, field.dataset.to);
      const url = new URL(anchor.href || location.pathname, location.href);
      url.hash = new URLSearchParams({ share: field.dataset.share });
      if (field.value !== url.href) field.nextElementSibling.textContent = "";
      field.value = url.href;
    }
  };
}
