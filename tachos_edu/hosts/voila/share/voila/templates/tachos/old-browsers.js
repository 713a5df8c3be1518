// Written in ES5, so that any browser can run it: it marks one that is too old for Voilà's
// scripts, and gives the others the few newer functions that Voilà and anywidget call.
(function () {
  // It came with Safari 14, Chrome 86 and Firefox 78.
  if (!Element.prototype.replaceChildren) {
    document.documentElement.setAttribute("data-too-old", "");
    return;
  }

  function supply(owner, name, implementation) {
    if (owner[name]) return;
    Object.defineProperty(owner, name, { value: implementation, writable: true, configurable: true });
  }

  function at(place) {
    return this[place < 0 ? this.length + place : place];
  }
  supply(Array.prototype, "at", at);
  supply(String.prototype, "at", at);
  supply(Array.prototype, "findLastIndex", function (test) {
    var place = this.length - 1;
    while (place >= 0 && !test(this[place], place, this)) place--;
    return place;
  });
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
