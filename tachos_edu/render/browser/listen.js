// Hears the window until `signal` ends. The option of that name came with Safari 15.

export function listen(type, listener, signal, capture = false) {
  addEventListener(type, listener, capture);
  signal?.addEventListener("abort", () => removeEventListener(type, listener, capture));
}
