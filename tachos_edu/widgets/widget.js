// The anywidget end of a session, in Voilà or JupyterLab.

import { mount } from "../render/browser/mount.js";

const FONTS = "tachos-fonts";
const SILENCE_MS = 1500;

function pageConfig() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

function command(element, name, args = {}, then = () => {}) {
  // The first is from our JupyterLab extension.
  const commands = window.tachosCommands ?? window.jupyterapp?.commands;
  if (commands) {
    element.onclick = (event) => {
      event.preventDefault();
      commands.execute(name, args).then((result) => then(result, commands));
    };
    return;
  }
  // Elsewhere JupyterLab runs it, after asking if the notebook is not trusted.
  element.dataset.commandlinkerCommand = name;
  element.dataset.commandlinkerArgs = JSON.stringify(args);
}

// Where our extension is missing, or the browser has kept an older one, JupyterLab's own will do.
function runAll() {
  const own = "tachos:run-in-place";
  return window.tachosCommands?.hasCommand(own) ? own : "notebook:run-all-cells";
}

// JupyterLab opens a notebook without running it, and gives it no address to carry a link in.
async function runOpened(panel, commands, link) {
  if (!panel || (!link && panel.node.querySelector(".tachos[data-live]"))) return;
  panel.context.tachosLink = link;
  await Promise.all([panel.revealed, panel.context.ready, panel.sessionContext.ready]);
  // The command acts on whichever notebook is in front by now.
  if (panel.title.className.includes("jp-mod-current")) commands.execute(runAll());
}

function render({ model, el }) {
  const manager = model.widget_manager;
  // Under Voilà the manager belongs to no open document.
  const notebook = manager?.context;
  const base = new URL(pageConfig().baseUrl ?? "/", location.href).pathname;
  let paths = {};
  el.classList.add("tachos-widget");
  const page = mount(el.appendChild(document.createElement("div")), {
    storagePrefix: `tachos:${base}:`,
    send: (message) => model.send(message),
    link(anchor, name) {
      // A folder of somebody's own notebooks need not have that page.
      if (!paths[name]) return void (anchor.style.display = "none");
      anchor.style.display = "";
      anchor.href = paths[name];
      if (!notebook) return;
      const folder = notebook.path.split("/").slice(0, -1);
      for (const part of paths[name].split("/")) part === ".." ? folder.pop() : folder.push(part);
      // A chapter of the book is for its reader to run.
      const run = (...opened) => name.startsWith("book/") || runOpened(...opened, anchor.dataset.carries);
      command(anchor, "docmanager:open", { path: folder.join("/") }, run);
    },
    resume(button) {
      if (notebook) command(button, runAll());
      else button.onclick = () => location.reload();
    },
  });

  // An exported page has the widget but no kernel: there the picture is all there is to show.
  const still = document.createElement("div");
  const silence = setTimeout(() => {
    still.innerHTML = model.get?.("_still") ?? "";
    el.append(still);
  }, SILENCE_MS);

  model.on("msg:custom", ({ answer }) => {
    clearTimeout(silence);
    still.remove();
    for (const message of answer) {
      if (message.type === "fonts") document.getElementById(FONTS).textContent = message.css;
      else if (message.type === "pages") paths = message.paths;
      // Every view of a widget hears a download; the one that was tapped makes it.
      else if (message.type !== "download" || el.querySelector("[data-busy]")) page.receive(message);
    }
  });

  const fonts = !document.getElementById(FONTS);
  if (fonts) document.head.appendChild(document.createElement("style")).id = FONTS;
  page.hello(notebook?.tachosLink ? { fonts, link: notebook.tachosLink } : { fonts });
  if (notebook) delete notebook.tachosLink;

  const kernel = manager?.kernel;
  const onStatus = (_, status) => {
    if (["dead", "restarting", "autorestarting", "disconnected"].includes(status)) page.lost();
  };
  const signals = [kernel?.statusChanged, kernel?.connectionStatusChanged];
  for (const signal of signals) signal?.connect(onStatus);
  return () => {
    for (const signal of signals) signal?.disconnect(onStatus);
    clearTimeout(silence);
    page.close();
  };
}

export default { render };
