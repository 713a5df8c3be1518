// node survey.cjs FOLDER: starts the Pyodide in that folder as a page would, and runs survey.py.

const { readFileSync, writeFileSync } = require("node:fs");
const { join, sep } = require("node:path");
const { pathToFileURL } = require("node:url");

const folder = process.argv[2];
const bytes = (name) => new Uint8Array(readFileSync(join(folder, name)));
// Without it Pyodide looks for a package of WebSockets.
globalThis.require = require;

async function survey() {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // The columns of tracebacks would be a quarter of the bytecode.
  const python = await loadPyodide({ indexURL: folder + sep, env: { PYTHONNODEBUGRANGES: "1" } });
  python.unpackArchive(bytes("tachos.zip"), "zip");
  python.FS.writeFile("/lib/maths.zip", bytes("maths.zip"));
  python.runPython(readFileSync(join(__dirname, "inside", "survey.py"), "utf8"));
  writeFileSync(join(folder, "compiled.zip"), python.FS.readFile("/compiled.zip"));
}

survey().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
