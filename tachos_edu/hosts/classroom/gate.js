// Written in ES5, so that any browser can run it: it starts the page, or says that it cannot.
(function () {
  // It came with Safari 14, Chrome 86 and Firefox 78.
  if (Element.prototype.replaceChildren) {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "/class.js";
    document.head.appendChild(script);
  } else {
    var line = document.querySelector("[data-too-old]");
    line.textContent = line.getAttribute("data-too-old");
  }
})();
