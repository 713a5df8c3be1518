// The page around the boards: the loading sign, formulas, failure, and giving the kernel back.
(() => {
  const PATIENCE_MS = 30000;
  const RELOADED = "tachos-reloaded";
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const show = (id, shown) => (document.getElementById(id).hidden = !shown);
  const nothing = () => {};
  let broken = false;
  let awaited = 1;

  function failed() {
    broken = true;
    show("page-loading", false);
    show("page-trouble", true);
  }
  // A slow page is not a broken one: it says so, and goes on waiting.
  const patience = setTimeout(() => show("page-slow", true), PATIENCE_MS);

  function isDrawn(widget) {
    if (widget.querySelector(".tachos[data-live]:not([data-revision])")) return false;
    const view = widget.querySelector(":scope > * > *");
    return view?.hasChildNodes() || widget.querySelector(".jupyter-widgets, [data-no-model]");
  }

  function finishIfDrawn() {
    if (awaited || document.querySelector("main script[type$='cell-output+json']")) return;
    if (![...document.querySelectorAll(".page-widget")].every(isDrawn)) return;
    watcher.disconnect();
    clearTimeout(patience);
    show("page-loading", false);
    show("page-trouble", broken);
    document.documentElement.dataset.ready = "";
  }
  const watcher = new MutationObserver(finishIfDrawn);
  addEventListener("DOMContentLoaded", () => {
    const changes = { childList: true, subtree: true, attributes: true };
    watcher.observe(document.querySelector("main"), changes);
    awaited--;
    finishIfDrawn();
  });

  function waitFor(promise) {
    awaited++;
    promise.catch(console.error).then(() => {
      awaited--;
      if (!("ready" in document.documentElement.dataset)) finishIfDrawn();
    });
  }
  const maths = tachosMaths(config.fullStaticUrl);
  const typeset = (element) => waitFor(maths(element));

  // Sliders, tabs and their icons need JupyterLab's styles. Boards do not, and never fetch them.
  function addJupyterStyles() {
    const add = (tag, properties) => {
      const element = Object.assign(document.createElement(tag), properties);
      waitFor(new Promise((onload, onerror) => Object.assign(element, { onload, onerror })));
      document.head.append(element);
    };
    for (const name of ["materialcolors", "labvariables"]) {
      add("link", { rel: "stylesheet", href: `${config.fullStaticUrl}/${name}.css` });
    }
    add("script", { src: `${config.fullStaticUrl}/voila-style.js` });
  }
  addEventListener("tachos:stock-widget", addJupyterStyles, { once: true });

  // The server ends a kernel whose page took minutes to come. A second try finds all cached.
  addEventListener("tachos:started", ({ detail: app }) => {
    if (app.widgetManager) return void (history.state === RELOADED && history.replaceState(null, ""));
    if (!document.querySelector(".page-widget")) return;
    if (history.state === RELOADED) return failed();
    history.replaceState(RELOADED, "");
    location.reload();
  });

  // The server refuses a goodbye without this cookie, and Voilà on its own never sets it.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  if (!xsrf()) {
    const token = crypto.randomUUID().replace(/-/g, "");
    document.cookie = `_xsrf=${token}; path=${config.baseUrl}; SameSite=Lax`;
  }

  // Voilà says goodbye on `beforeunload`, which tablets skip, and only once it has loaded.
  let voilaSaidGoodbye = false;
  addEventListener("beforeunload", () => (voilaSaidGoodbye = Boolean(window.jupyterapp)));
  addEventListener("pagehide", () => {
    const kernel = document.body.dataset.kernelId;
    if (!kernel || voilaSaidGoodbye) return;
    const form = new FormData();
    form.append("_xsrf", xsrf());
    navigator.sendBeacon(`${config.baseUrl}voila/api/shutdown/${kernel}`, form);
  });
  // The Back button can bring back a page whose kernel is gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  window.tachosPage = {
    // JupyterLab's PageConfig reads from the body what its JSON does not have.
    started: (kernel) => (document.body.dataset.kernelId = kernel),
    typeset,
    failed,
  };

  // What Voilà's server and scripts expect to find. Outputs and widgets hand MathJax 2 each
  // element that they draw or update.
  window.voila_heartbeat = window.voila_finish = nothing;
  const Queue = ([job, , element]) => job === "Typeset" && typeset(element);
  window.MathJax = {
    Hub: { Config: nothing, Configured: nothing, Queue, Register: { StartupHook: nothing } },
  };
})();
