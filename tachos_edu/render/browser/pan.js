// Zoom and drag for a `data-pan` area. CSS fits its content; a finger scrolls it natively.

function zoomOf(area) {
  return Number(area.style.getPropertyValue("--zoom") || 1);
}

function setZoom(area, zoom) {
  const across = (area.scrollLeft + area.clientWidth / 2) / area.scrollWidth;
  const down = (area.scrollTop + area.clientHeight / 2) / area.scrollHeight;
  area.style.setProperty("--zoom", Math.min(4, Math.max(0.5, zoom)));
  area.scrollLeft = across * area.scrollWidth - area.clientWidth / 2;
  area.scrollTop = down * area.scrollHeight - area.clientHeight / 2;
}

function spread({ touches: [a, b] }) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

export function enablePanning(root) {
  const areaOf = (event) => event.target.closest("[data-pan]");
  let dragged = 0;
  let pinch = null;

  root.addEventListener(
    "click",
    (event) => {
      if (dragged > 8 && event.detail && areaOf(event)) event.stopPropagation();
      const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
      const area = root.querySelector("[data-pan]");
      if (factor && area) setZoom(area, factor === "fit" ? 1 : zoomOf(area) * Number(factor));
    },
    true,
  );
  root.addEventListener("pointerdown", () => (dragged = 0));
  root.addEventListener("pointermove", (event) => {
    const area = areaOf(event);
    if (!area || event.pointerType !== "mouse" || !event.buttons) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    area.scrollBy(-event.movementX, -event.movementY);
  });
  root.addEventListener(
    "touchstart",
    (event) => {
      const area = event.touches.length === 2 && areaOf(event);
      pinch = area ? { area, scale: zoomOf(area) / spread(event) } : null;
    },
    { passive: true },
  );
  root.addEventListener(
    "touchmove",
    (event) => {
      if (pinch && event.touches.length === 2) setZoom(pinch.area, pinch.scale * spread(event));
    },
    { passive: true },
  );

  // Brings a line that is being laid into sight, without scrolling the page.
  return function follow() {
    const wanted = root.querySelector("[data-pan] [data-follow]");
    if (!wanted) return;
    const area = wanted.closest("[data-pan]");
    if (area.followed === wanted) return;
    area.followed = wanted;
    const [inner, outer] = [wanted.getBoundingClientRect(), area.getBoundingClientRect()];
    area.scrollBy(
      inner.x + inner.width / 2 - outer.x - outer.width / 2,
      inner.y + inner.height / 2 - outer.y - outer.height / 2,
    );
  };
}
