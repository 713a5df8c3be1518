// A page of the static site: starts Python in a worker, and shows what its cells give.

import { mount } from "../../../render/browser/mount.js";

const settings = JSON.parse(document.getElementById("page-settings").textContent);
const siteRoot = new URL(`${settings.top}..`, location.href);
const views = [];
const worker = new Worker(new URL(settings.worker, siteRoot), { type: "module" });
let allRan = false;
let idleTimer;

function addOutput(cell, tag, className) {
  const output = document.createElement(tag);
  output.className = className;
  return document.querySelectorAll(".page-cell")[cell].appendChild(output);
}

function finishIfDrawn() {
  if (!allRan || document.querySelector(".tachos[data-live]:not([data-revision])")) return;
  document.getElementById("page-loading").hidden = true;
  document.documentElement.dataset.ready = "";
}

function showFailure({ cause }) {
  console.error(cause);
  document.getElementById("page-loading").hidden = true;
  document.getElementById("page-trouble").hidden = false;
}

function showWidget({ cell, view }) {
  const root = addOutput(cell, "div", "page-widget").appendChild(document.createElement("div"));
  views[view] = mount(root, {
    storagePrefix: `tachos:${siteRoot.pathname}:`,
    send: (message) => worker.postMessage({ view, message }),
    link: (anchor, name) => (anchor.href = `${settings.top}${name}.html`),
    // There is no connection to lose: a silent Python is still thinking.
    resume(button) {
      button.previousElementSibling.textContent = settings.thinking;
      button.textContent = settings.again;
      button.onclick = () => location.reload();
    },
  });
  views[view].hello();
}

function deliver({ view, message }) {
  views[view].receive(message);
  if (message.type !== "scene") return;
  // Python has no threads here, so it is told when there is time to load SymPy.
  idleTimer ??= setTimeout(() => worker.postMessage({ view, message: { type: "idle" } }), 50);
}

const outputs = {
  widget: showWidget,
  message: deliver,
  html: ({ cell, html }) => (addOutput(cell, "div", "page-prose").innerHTML = html),
  text: ({ cell, text }) => (addOutput(cell, "pre", "page-prose").textContent = text),
  failed: showFailure,
  ran: () => (allRan = true),
  warm: () => (document.documentElement.dataset.warm = ""),
};

worker.onerror = (event) => showFailure({ cause: event.message ?? "The worker did not load." });
worker.onmessage = ({ data }) => {
  const output = JSON.parse(data);
  outputs[output.type](output);
  finishIfDrawn();
};
worker.postMessage({ code: settings.code });
// A page that Back brings out of the browser's memory has missed what other pages stored.
addEventListener("pageshow", (event) => event.persisted && location.reload());
