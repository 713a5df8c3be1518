// Waits and countdowns. Python owns every deadline; this only draws it and says when it passed.

export function createTimers(root, offer) {
  const armed = new Map();
  let ticking = 0;

  function draw() {
    for (const clock of root.querySelectorAll("[data-countdown]")) {
      const { countdown, total, running } = clock.dataset;
      const spent = running === undefined ? 0 : performance.now() - clock.shownAt;
      const left = Math.max(0, Number(countdown) - spent);
      clock.style.setProperty("--left", left / Number(total));
      clock.setAttribute("data-seconds", Math.ceil(left / 1000));
    }
  }

  function stop(keep = () => false) {
    for (const [element, timer] of armed) {
      if (keep(element, timer)) continue;
      clearTimeout(timer.id);
      armed.delete(element);
    }
    clearInterval(ticking);
  }

  function update() {
    const wish = (element) => `${element.dataset.target} ${element.dataset.after}`;
    stop((element, timer) => element.isConnected && wish(element) === timer.wish);
    for (const element of root.querySelectorAll("[data-after]")) {
      if (armed.has(element)) continue;
      const id = setTimeout(() => {
        armed.delete(element);
        offer(element);
      }, Number(element.dataset.after));
      armed.set(element, { id, wish: wish(element) });
    }
    const clocks = root.querySelectorAll("[data-countdown]");
    for (const clock of clocks) clock.shownAt = performance.now();
    if (clocks.length) ticking = setInterval(draw, 250);
    draw();
  }

  return { update, stop: () => stop() };
}
