// Shows one session in an element. `host` is how this page reaches Python:
//   send(message), link(anchor, pageName), resume(button), storagePrefix
// The host passes what Python sends to `receive`, and calls `hello` once connected.

import { keepingFocus } from "./focus.js";
import { fitOlderBrowser } from "./older.js";
import { paint } from "./paint.js";
import { enablePanning } from "./pan.js";
import { createSharing, dropLink, sharedText } from "./share.js";
import { createSound } from "./sound.js";
import { createStorage } from "./storage.js";
import { createTaps } from "./taps.js";
import { createTimers } from "./timers.js";
import { createVoice } from "./voice.js";

export function saveFile(href, name = "") {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function download({ name, mime, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([bytes], { type: mime }));
  saveFile(url, name);
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}

function addPart(root, className, role) {
  const part = root.appendChild(document.createElement("div"));
  part.className = className;
  if (role) part.setAttribute("role", role);
  return part;
}

export function mount(root, host) {
  const ended = new AbortController();
  root.classList.add("tachos");
  root.classList.toggle("without-mathml", !window.MathMLElement);
  root.tabIndex = -1;
  root.dataset.live = "";
  // JupyterLab would take Enter and the arrows for itself.
  root.dataset.lmSuppressShortcuts = "true";
  const top = addPart(root, "top-edge");
  const warning = addPart(root, "unsaved", "alert");
  const stage = addPart(root, "scene");
  const banner = addPart(root, "banner", "alert");
  const status = addPart(root, "unseen", "status");
  let frame = null;
  let isLost = false;
  let isUnsaved = false;
  let wasTapped = false;

  function say(text) {
    paint(banner, [["p", {}, text]]);
    setTimeout(() => isLost || paint(banner, []), 8000);
  }

  function lost() {
    if (!frame || isLost) return;
    isLost = true;
    timers.stop();
    const resume = ["button", { class: "btn primary", type: "button" }, frame.words.resume];
    paint(banner, [["p", {}, isUnsaved ? frame.words.lost_unsaved : frame.words.lost], resume]);
    stage.setAttribute("inert", "");
    host.resume(banner.querySelector("button"));
    banner.querySelector("button").focus({ preventScroll: true });
  }

  function found() {
    if (!isLost) return;
    isLost = false;
    stage.removeAttribute("inert");
    paint(banner, []);
  }

  function warn(unsaved) {
    isUnsaved = unsaved;
    const text = unsaved && frame?.words.no_storage;
    paint(warning, text ? [["p", { class: "notice think" }, text]] : []);
  }

  const tell = (stored) => host.send({ type: "stored", stored });
  const storage = createStorage(host.storagePrefix, tell, warn, ended.signal);
  function sendTap(tap) {
    storage.catchUp();
    wasTapped = true;
    host.send(tap);
  }

  const taps = createTaps(root, sendTap, lost, ended.signal);
  const timers = createTimers(root, taps.offer);
  const announce = createVoice(root, status, storage, say);
  const chime = createSound(root, storage);
  const fillLinks = createSharing(root, host, ended.signal);
  const repaint = keepingFocus(root);
  const follow = enablePanning(root);
  const refit = fitOlderBrowser(root, ended.signal);

  // On a phone, a reason or a hint can arrive below the fold.
  let feedback = "";
  function bringFeedback() {
    const card = stage.querySelector(".notice.trouble, .card.think, .card.hint");
    const text = card?.textContent ?? "";
    if (card && text !== feedback) card.scrollIntoView({ block: "nearest" });
    feedback = text;
  }

  // A screen that a tap has brought up starts at its top.
  let view = null;
  function bringTop() {
    const views = [...stage.querySelectorAll("[data-view]")].map(({ dataset }) => dataset.view);
    const changed = view !== null && views.join() !== view;
    view = views.join();
    if (changed && wasTapped) top.scrollIntoView({ block: "nearest" });
    wasTapped = false;
  }

  function show(text) {
    frame = JSON.parse(text);
    found();
    warn(isUnsaved);
    if (root.lang !== frame.lang) root.lang = frame.lang;
    // Every change comes before anything is measured, so that the page is laid out once.
    repaint(() => {
      paint(stage, [frame.tree]);
      for (const anchor of stage.querySelectorAll("a[data-page]")) {
        host.link(anchor, anchor.dataset.page);
      }
      root.dataset.revision = frame.revision;
      taps.painted(frame.revision);
      timers.update();
      announce(frame);
      chime();
      fillLinks();
      refit();
    });
    follow();
    bringTop();
    bringFeedback();
  }

  const errands = {
    scene: ({ scene }) => show(scene),
    store: ({ key, value }) => storage.set(key, value),
    download,
    unlink: dropLink,
    open({ page }) {
      const anchor = root.appendChild(document.createElement("a"));
      anchor.dataset.page = page;
      host.link(anchor, page);
      anchor.click();
      anchor.remove();
    },
    dropped() {
      found();
      taps.dropped();
      timers.update();
    },
    fault: () => console.error("Tachos Edu: a screen failed; the server's log has the cause."),
  };

  return {
    lost,
    receive: (message) => errands[message.type]?.(message),
    hello(extra = {}) {
      taps.forget();
      const minutes_east = -new Date().getTimezoneOffset();
      host.send({ type: "hello", stored: storage.all(), link: sharedText(), minutes_east, ...extra });
    },
    close() {
      ended.abort();
      timers.stop();
      taps.forget();
    },
  };
}
