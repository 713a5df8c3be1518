// The page around the boards: the loading sign, failure, and giving the kernel back.
(() => {
  const PATIENCE_MS = 45000;
  const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const show = (id, shown) => (document.getElementById(id).hidden = !shown);
  const nothing = () => {};
  let broken = false;

  function showTrouble() {
    show("page-loading", false);
    show("page-trouble", true);
  }
  const patience = setTimeout(showTrouble, PATIENCE_MS);

  function finishIfDrawn() {
    const widgets = [...document.querySelectorAll(".page-widget")];
    if (!widgets.every((widget) => widget.querySelector(":scope > * > * > *, .jupyter-widgets"))) {
      return;
    }
    watcher.disconnect();
    clearTimeout(patience);
    show("page-loading", false);
    show("page-trouble", broken);
    document.documentElement.dataset.ready = "";
  }
  const watcher = new MutationObserver(finishIfDrawn);
  addEventListener("DOMContentLoaded", () => {
    watcher.observe(document.querySelector("main"), { childList: true, subtree: true });
    finishIfDrawn();
  });

  // The server refuses a goodbye without this cookie, and Voilà on its own never sets it.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  if (!xsrf()) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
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
    failed() {
      broken = true;
      showTrouble();
    },
  };

  // What Voilà's server and scripts expect to find.
  window.voila_heartbeat = window.voila_finish = nothing;
  window.MathJax = {
    Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
  };
})();
