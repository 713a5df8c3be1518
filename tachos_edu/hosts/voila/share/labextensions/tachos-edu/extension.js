// An extension for JupyterLab, Jupyter Notebook and Voilà, small enough to need no build.
// ipywidgets and anywidget each give a widget two seconds, and then give up for good. Here a widget
// waits for as long as it takes, and in a notebook shows the picture that was saved with it.
(() => {
  const GRACE_MS = 150;
  let shared;

  /** A library that the page already has. Like webpack, this takes the newest version. */
  async function library(name) {
    const byAge = (a, b) => a.localeCompare(b, "en", { numeric: true });
    const newest = Object.keys(shared[name]).sort(byAge).pop();
    return (await shared[name][newest].get())();
  }

  function wrap(prototype, name, wrapper) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      return wrapper.call(this, () => original.apply(this, args), ...args);
    };
  }

  /** Returns `arrival(manager, id)`, which resolves once that model is there. */
  function watchModels({ LabWidgetManager }) {
    const waiting = new Map();
    wrap(LabWidgetManager.prototype, "register_model", (register, id) => {
      register();
      for (const resolve of waiting.get(id) ?? []) resolve();
      waiting.delete(id);
    });
    return (manager, id) =>
      manager.has_model(id) ||
      new Promise((resolve) => waiting.set(id, [...(waiting.get(id) ?? []), resolve]));
  }

  /** An anywidget whose script took too long is still drawn, but would drop every message. */
  function keepMessages(AnyModel) {
    const inherited = Object.getPrototypeOf(AnyModel.prototype)._handle_comm_msg;
    wrap(AnyModel.prototype, "_handle_comm_msg", function (handle, message) {
      return handle().catch((error) => {
        if (!isImpatience(error)) throw error;
        return inherited.call(this, message);
      });
    });
    addEventListener("unhandledrejection", (e) => isImpatience(e.reason) && e.preventDefault());
  }
  const isImpatience = (error) => error?.message === "[anywidget] Failed to initialize model.";

  function watchClasses({ LabWidgetManager }) {
    const seen = new Set();
    wrap(LabWidgetManager.prototype, "loadClass", async (load, name, module) => {
      if (/^@jupyter-widgets\/(controls|output)$/.test(module)) {
        dispatchEvent(new Event("tachos:stock-widget"));
      }
      const found = await load();
      if (module === "anywidget" && name === "AnyModel" && !seen.has(found)) keepMessages(found);
      seen.add(found);
      return found;
    });
  }

  function runTheCell(app) {
    const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const words = config.tachosWords ?? {};
    const own = app.shell.currentWidget?.context?.model?.getMetadata?.("tachos");
    const chosen = words[own?.lang] ?? words[navigator.language.split("-")[0]] ?? words.en;
    const note = document.createElement("p");
    note.textContent = `▶ ${chosen?.run ?? "Run → Run All Cells"}`;
    note.style.cssText = "margin: 0.4em 0; color: var(--jp-ui-font-color1); font-style: italic";
    return note;
  }

  /** What the output holds besides the widget. Its plain text would only be Python's `repr`. */
  async function showStill(app, rendermime, renderer, model) {
    const { [renderer.mimeType]: widget, "text/plain": text, ...data } = model.data;
    const type = rendermime.preferredMimeType(data, model.trusted ? "any" : "ensure");
    renderer.node.replaceChildren(runTheCell(app));
    if (!type) return;
    const still = rendermime.createRenderer(type);
    renderer.node.append(still.node);
    await still.renderModel(model);
  }

  function waitForModels(app, rendermime, widgets) {
    const arrival = watchModels(widgets);
    wrap(widgets.WidgetRenderer.prototype, "renderModel", async function (render, model) {
      const id = model.data[this.mimeType].model_id;
      if (!id) return render();
      const connected = this._manager.promise;
      const arrived = connected.then((manager) => arrival(manager, id));
      const late = new Promise((resolve) => setTimeout(resolve, GRACE_MS, "late"));
      if ((await Promise.race([arrived, late])) !== "late") return render();
      arrived.then(() => this.isDisposed || render());
      if (app.name !== "Voila") return showStill(app, rendermime, this, model);
      // A widget that was closed in Python never comes, and its page must not wait for it.
      const manager = await connected;
      const mark = () => manager.has_model(id) || (this.node.dataset.noModel = "");
      if (manager.restoredStatus) mark();
      else manager.restored.connect(mark);
    });
  }

  /** "Run All Cells" alone scrolls to the last cell, and a child would miss all the rules but one. */
  function runInPlace({ shell, commands }) {
    const cells = shell.currentWidget?.content;
    const place = cells?.activeCellIndex;
    commands.execute("notebook:run-all-cells");
    // An output can have a view of its own, with no cells around it.
    if (place === undefined) return;
    cells.activeCellIndex = place;
    // A later request to scroll rejects this one.
    cells.scrollToItem(place).catch(() => {});
  }

  async function plugins() {
    if (!shared["@jupyter-widgets/jupyterlab-manager"]) return [];
    const [{ IRenderMimeRegistry }, widgets] = await Promise.all(
      ["@jupyterlab/rendermime", "@jupyter-widgets/jupyterlab-manager"].map(library),
    );
    function activate(app, rendermime) {
      waitForModels(app, rendermime, widgets);
      watchClasses(widgets);
      // For a board's links and its "Carry on", which would otherwise ask a child about trust.
      window.tachosCommands = app.commands;
      app.commands.addCommand("tachos:run-in-place", { execute: () => runInPlace(app) });
      app.started.then(() => dispatchEvent(new CustomEvent("tachos:started", { detail: app })));
    }
    return [{ id: "tachos-edu:widgets", autoStart: true, requires: [IRenderMimeRegistry], activate }];
  }

  // The two functions by which Jupyter loads a prebuilt extension.
  window._JUPYTERLAB = window._JUPYTERLAB ?? {};
  window._JUPYTERLAB["tachos-edu"] = {
    init: (scope) => void (shared = scope),
    get: () => plugins().then((found) => () => ({ __esModule: true, default: found })),
  };
})();
