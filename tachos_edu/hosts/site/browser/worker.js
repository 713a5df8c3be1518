// Python, off the page's thread. The build puts `BUILD` before this.

import { createShelf } from "./shelf.js";

const SITE = new URL("..", location.href).href;
const shelf = createShelf(SITE, location.href);
const fetched = new Set();
const tell = (message) => postMessage(JSON.stringify(message));
const pause = () => new Promise((resolve) => setTimeout(resolve));
const libraryOf = (file) => file.split("/")[0];
let python, bytecode, cells, warming;

async function download(path) {
  const response = await fetch(SITE + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

function place(name, buffer) {
  python.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(buffer));
  fetched.add(name);
}

// An import cannot wait for a promise.
function fetchNow(name) {
  if (!fetched.has(name)) {
    const request = new XMLHttpRequest();
    request.open("GET", SITE + BUILD.libraries[name], false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
    place(name, request.response);
  }
  return `/lib/${name}.zip`;
}

async function keepBytecode() {
  const bytes = bytecode.to_keep();
  if (!bytes) return;
  const copy = bytes.toJs();
  bytes.destroy();
  await shelf.keep(copy);
}

async function prepare(FS, { sitePackages }) {
  FS.mkdirTree(sitePackages);
  FS.writeFile(`${sitePackages}/sitecustomize.py`, BUILD.boot);
  FS.writeFile("/bytecode", await shelf.take(), { canOwn: true });
}

async function start(code) {
  const { loadPyodide } = await import(`${SITE}${BUILD.pyodide}/pyodide.js`);
  const [loaded, archive] = await Promise.all([
    loadPyodide({ indexURL: `${SITE}${BUILD.pyodide}/`, stderr: console.warn, fsInit: prepare }),
    download(BUILD.package),
  ]);
  python = loaded;
  bytecode = python.pyimport("sitecustomize").bytecode;
  python.unpackArchive(archive, "zip");
  python.pyimport("tachos_edu.hosts.site.inside.libraries").offer(Object.keys(BUILD.libraries), fetchNow);
  cells = python.pyimport("tachos_edu.hosts.site.inside.cells").Cells((text) => postMessage(text));
  for (const [cell, source] of code.entries()) {
    cells.run(cell, source);
    // The screens so far are drawn while the next cell waits.
    await pause();
  }
  tell({ type: "ran" });
  await keepBytecode();
}

// SymPy is compiled in slices, with taps answered between them, and only then imported.
async function warmUp(view, message) {
  const names = new Set(BUILD.ahead.map(libraryOf));
  for (const name of names) {
    if (!fetched.has(name)) place(name, await download(BUILD.libraries[name]));
  }
  let since = performance.now();
  for (const file of BUILD.ahead) {
    bytecode.compile_ahead(fetchNow(libraryOf(file)), file);
    if (performance.now() - since > 40) {
      await pause();
      since = performance.now();
    }
  }
  cells.receive(view, message);
  await keepBytecode();
  tell({ type: "warm" });
}

onmessage = async ({ data: { code, view, message } }) => {
  try {
    if (code) await start(code);
    else if (message.type !== "idle") cells.receive(view, JSON.stringify(message));
    else warming ??= warmUp(view, JSON.stringify(message)).catch(console.warn);
  } catch (error) {
    tell({ type: "failed", cause: String(error) });
  }
};
