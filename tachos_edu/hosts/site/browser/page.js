// The static site: starts Python once, in a worker, and shows what each page's cells give.

import { mount } from "../../../render/browser/mount.js";
import { createKeeping } from "./keeping.js";
import { enableNavigation } from "./navigation.js";

const marks = document.documentElement.dataset;
const siteRoot = new URL("..", import.meta.url);
const sitePrefix = `tachos:${siteRoot.pathname}:`;
const typeset = tachosMaths(`${siteRoot}assets`);
const keeping = createKeeping(siteRoot, sitePrefix);
let worker = null;
// The page that is shown, and the one before it, whose last tap may still have to be stored.
let visit = { page: 0, views: [] };
let lastVisit = visit;

function addOutput(cell, tag, className) {
  const output = document.createElement(tag);
  output.className = className;
  return document.querySelectorAll(".page-cell")[cell].appendChild(output);
}

// One at a time, so that the screens so far are drawn before a slow cell starts.
function runCell(cell) {
  const { page, settings } = visit;
  if (cell < settings.code.length) worker.postMessage({ page, cell, source: settings.code[cell] });
  else visit.allRan = true;
}

function finishIfDrawn() {
  for (const picture of document.querySelectorAll(".page-picture")) {
    if (picture.parentElement.querySelector("[data-revision]")) picture.remove();
  }
  if ("ready" in marks || !visit.allRan) return;
  if (document.querySelector(".tachos[data-live]:not([data-revision])")) return;
  marks.ready = "";
  visit.finish();
  // Python has no threads here, so it is told when there is time to load SymPy.
  if (worker && !("warm" in marks)) setTimeout(() => worker.postMessage({ warm: true }), 50);
  else if (!visit.hasKept || visit.settings.name === "home") keepSite();
}

// Not before the first explanation is here, which would have to share the network with it.
function keepSite() {
  visit.hasKept = true;
  keeping.keepSite();
}

function showFailure({ cause }) {
  console.error(cause);
  marks.obstacle = "broken";
}

function showWidget({ page, cell, view }) {
  const { settings, views } = visit;
  const root = addOutput(cell, "div", "page-widget").appendChild(document.createElement("div"));
  views[view] = mount(root, {
    storagePrefix: sitePrefix,
    send: (message) => worker.postMessage({ page, view, message }),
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

function showHtml({ cell, html }) {
  const output = addOutput(cell, "div", "page-prose");
  output.innerHTML = html;
  typeset(output).catch(console.warn);
}

const outputs = {
  widget: showWidget,
  message: ({ view, message }) => visit.views[view].receive(message),
  html: showHtml,
  text: ({ cell, text }) => (addOutput(cell, "pre", "page-prose").textContent = text),
  failed: showFailure,
  ran: ({ cell }) => runCell(cell + 1),
  loading: ({ share }) => document.querySelector("#page-loading progress")?.setAttribute("value", share),
  warm() {
    marks.warm = "";
    keepSite();
  },
};

function hear({ data }) {
  const output = JSON.parse(data);
  const stores = output.message?.type === "store";
  if (stores) keeping.keepProgress();
  if ((output.page ?? visit.page) === visit.page) outputs[output.type](output);
  else if (stores && output.page === lastVisit.page) lastVisit.views[output.view].receive(output.message);
  finishIfDrawn();
}

function startPython(address) {
  worker = new Worker(new URL(address, siteRoot), { type: "module" });
  worker.onerror = (event) => showFailure({ cause: event.message ?? "The worker did not load." });
  worker.onmessage = hear;
}

function leave() {
  for (const view of visit.views) view.close();
  globalThis.speechSynthesis?.cancel();
  if (worker && visit.views.length) marks.python = "";
}

// Resolves when the page is drawn.
function arrive() {
  const settings = JSON.parse(document.getElementById("page-settings").textContent);
  const formulas = typeset(document.querySelector("main")).catch(console.warn);
  if (marks.obstacle) return formulas;
  delete marks.ready;
  lastVisit = visit;
  visit = { page: visit.page + 1, views: [], settings, hasKept: visit.hasKept };
  const drawn = new Promise((resolve) => (visit.finish = resolve));
  const note = document.getElementById("page-keeping");
  if (note) keeping.warn(note);
  if (settings.code.length && !worker) startPython(settings.worker);
  runCell(0);
  finishIfDrawn();
  return Promise.all([drawn, formulas]);
}

function begin() {
  enableNavigation(siteRoot, { leave, arrive });
  arrive();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", begin);
else begin();
