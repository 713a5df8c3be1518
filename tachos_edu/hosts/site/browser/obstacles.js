// Written in ES5, so that any browser can run it. It marks the page with what keeps Python from
// starting, and the styles show the sentence for that.
function tachosStart(address) {
  function mark(obstacle) {
    if (!document.documentElement.hasAttribute("data-obstacle")) {
      document.documentElement.setAttribute("data-obstacle", obstacle);
    }
  }

  // Only a browser that has them asks for a worker's type. The answer stops this one.
  function hasModuleWorkers() {
    var asked = false;
    try {
      new Worker("data:,", { get type() { asked = true; throw new Error(); } });
    } catch (error) {}
    return asked;
  }

  function canRunPyodide() {
    try {
      new Function("class Probe { static {} }");
      new WebAssembly.Table({ element: "externref", initial: 0 });
      return Boolean(WebAssembly.Tag) && hasModuleWorkers();
    } catch (error) {
      return false;
    }
  }

  if (location.protocol === "file:") return mark("no-server");
  if (!canRunPyodide()) mark("old-browser");
  // An old browser may still typeset the book's formulas.
  var script = document.createElement("script");
  script.type = "module";
  script.src = address;
  script.onerror = function () { mark("broken"); };
  document.head.appendChild(script);
}
