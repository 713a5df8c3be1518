// Written in ES5, so that any browser can run it: it marks one that is too old for Voilà's
// scripts, and gives the others the few newer functions that anywidget calls.
(function () {
  // It came with Safari 14, Chrome 86 and Firefox 78.
  if (!Element.prototype.replaceChildren) {
    document.documentElement.setAttribute("data-too-old", "");
    return;
  }

  function supply(owner, name, implementation) {
    if (!owner[name]) owner[name] = implementation;
  }

  supply(AbortSignal, "timeout", function (milliseconds) {
    var controller = new AbortController();
    setTimeout(function () { controller.abort(); }, milliseconds);
    return controller.signal;
  });
  supply(AbortSignal, "any", function (signals) {
    var controller = new AbortController();
    Array.from(signals).forEach(function (signal) {
      if (signal.aborted) controller.abort(signal.reason);
      signal.addEventListener("abort", function () { controller.abort(signal.reason); });
    });
    return controller.signal;
  });
  supply(AbortSignal.prototype, "throwIfAborted", function () {
    if (this.aborted) throw this.reason || new DOMException("Aborted", "AbortError");
  });
  // Enough for a widget's state: JSON, with binary buffers.
  supply(window, "structuredClone", function clone(value) {
    if (Array.isArray(value)) return value.map(clone);
    if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
    return Object.fromEntries(
      Object.keys(value).map(function (key) { return [key, clone(value[key])]; })
    );
  });
  // New browsers also lack it on a school's plain http address.
  supply(crypto, "randomUUID", function () {
    return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, function () {
      return (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
    });
  });
})();
