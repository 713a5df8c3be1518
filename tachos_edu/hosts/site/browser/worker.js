// Python, off the page's thread. The build puts `BUILD` before this.

import { createShelf } from "./shelf.js";

const SITE = new URL("..", location.href).href;
// How much of the progress bar is for the downloads. Python's start takes the rest.
const DOWNLOADS = 0.85;
const shelf = createShelf(SITE, location.href);
const fetched = new Set();
const tell = (message) => postMessage(JSON.stringify(message));
const pause = () => new Promise((resolve) => setTimeout(resolve));
const pathOf = (name) => `/lib/${BUILD.later[name].split("/").pop()}`;
let python, bytecode, cells, maths, warming;

// Pyodide fetches its own files and says nothing of how far it is.
function watchDownloads() {
  const plainFetch = fetch;
  const total = Object.values(BUILD.first).reduce((sum, size) => sum + size);
  let arrived = 0;
  async function count(reader) {
    for (let piece; (piece = (await reader.read()).value); ) {
      arrived += piece.length;
      tell({ type: "loading", share: (DOWNLOADS * arrived) / total });
    }
  }
  self.fetch = async (url, options) => {
    const path = String(url).slice(SITE.length);
    if (!(path in BUILD.first)) return plainFetch(url, options);
    // Pyodide would wait for ever for a file that does not come.
    const fail = (error) => tell({ type: "failed", cause: `${path}: ${error}` });
    const response = await plainFetch(url, options).catch(fail);
    if (response?.ok) count(response.clone().body.getReader()).catch(fail);
    else if (response) fail(response.status);
    return response;
  };
}

async function download(path) {
  const response = await fetch(SITE + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}

function place(name, buffer) {
  if (!fetched.has(name)) python.FS.writeFile(pathOf(name), new Uint8Array(buffer));
  fetched.add(name);
}

// An import cannot wait for a promise.
function fetchNow(name) {
  if (!fetched.has(name)) {
    const request = new XMLHttpRequest();
    request.open("GET", SITE + BUILD.later[name], false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
    place(name, request.response);
  }
  return pathOf(name);
}

// If this fails, the import that needs it tries again.
function fetchMaths() {
  if (fetched.has("maths")) return null;
  maths ??= download(BUILD.later.maths).then((data) => place("maths", data), console.warn);
  return maths;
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

async function load() {
  const indexURL = `${SITE}${BUILD.pyodide}/`;
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  return loadPyodide({ indexURL, stdLibURL: SITE + BUILD.stdlib, stderr: console.warn, fsInit: prepare });
}

async function start() {
  watchDownloads();
  let archive;
  [python, archive] = await Promise.all([load(), download(BUILD.package)]);
  tell({ type: "loading", share: 0.95 });
  bytecode = python.pyimport("sitecustomize").bytecode;
  python.unpackArchive(archive, "zip");
  python.pyimport("tachos_edu.hosts.site.inside.libraries").offer(JSON.stringify(BUILD), fetchNow);
  cells = python.pyimport("tachos_edu.hosts.site.inside.cells").Cells((text) => postMessage(text));
}

// SymPy is imported in slices, with taps answered between them. So is it compiled, if it came as source.
async function warmUp() {
  await fetchMaths();
  let since = performance.now();
  for (const file of BUILD.ahead) {
    bytecode.compile_ahead(fetchNow("maths"), file);
    if (performance.now() - since > 40) {
      await pause();
      since = performance.now();
    }
  }
  await pause();
  for (const _ of cells.warm_up()) await pause();
  tell({ type: "warm" });
  await keepBytecode();
}

async function run({ page, cell, source }) {
  if (page > cells.page) cells.open_page(page);
  // The screens above this cell answer taps while its library arrives.
  if (/explain|sympy/.test(source)) await fetchMaths();
  if (page === cells.page) cells.run(cell, source);
}

const started = start();

onmessage = async ({ data }) => {
  try {
    await started;
    if (data.warm) warming ??= warmUp().catch(console.warn);
    else if ("source" in data) await run(data);
    else if (data.page === cells.page) cells.receive(data.view, JSON.stringify(data.message));
  } catch (error) {
    tell({ type: "failed", cause: String(error) });
  }
};
