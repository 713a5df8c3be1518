// Stands in for what our styles use and an older browser lacks. The style sheets are rewritten to
// look for attributes, and `refit` keeps those true. A newer browser runs none of this.

const HAS = /(:not\()?:has\(((?:[^()]|\([^()]*\))*)\)(\)?)/g;
const QUERY = /@container tachos ([^{]+)\{((?:[^{}]*\{[^{}]*\})*)\s*\}/g;
const CONTAINER = /([^{}]+)\{[^{}]*\bcontainer(-type)?:/g;
const numberIn = (list, text) => (list.includes(text) ? list.indexOf(text) : list.push(text) - 1);

// A rule keeps its weight: `[data-fits]` takes the place of `.tachos`.
function lowerQuery(number, rules) {
  const fitted = (selector) =>
    selector.replace(/\.tachos /, "").trim().replace(/::.*|$/, `[data-fits~="${number}"]$&`);
  return rules.replace(/([^{}]+)\{/g, (_, list) => `${list.split(/,(?![^(]*\))/).map(fitted)} {`);
}

// `found` collects the containers, the queries and the `:has()` that `refit` must answer.
export function lowerStyles(text, found) {
  let css = text.replace(/\/\*[^]*?\*\//g, "");
  // A `:has()` weighs as much as the classes in it, so its mark is repeated.
  css = css.replace(HAS, (_, not, inner, closing, at, whole) => {
    const owner = whole.slice(Math.max(0, at - 80), at).match(/([.\w-]+)[^\s,{}]*$/)[1];
    const wanted = inner.split(",").map((one) => `:scope ${one}`);
    const mark = `[data-has~="${numberIn(found.has, `${owner}|${wanted}`)}"]`;
    const weight = inner.split(",")[0].match(/[.:[]/g)?.length ?? 1;
    return not ? `:not(${mark})`.repeat(weight) : mark.repeat(weight) + closing;
  });
  for (const rule of css.split("}").filter((rule) => rule.includes("container"))) {
    for (const [, selector, unnamed] of rule.matchAll(CONTAINER)) {
      numberIn(unnamed ? found.boxes : found.screens, selector.trim());
    }
  }
  css = css
    .replace(QUERY, (_, query, rules) => lowerQuery(numberIn(found.queries, query), rules))
    .replace(/([\d.]+)cq([wih])\b/g, (_, n, axis) => `calc(${n} * var(--cq${axis === "h" ? "h" : "w"}))`)
    .replace(/\bcontainer(-type)?:[^;]*;/g, "");
  return CSS.supports("selector(:focus-visible)") ? css : css.replace(/:focus-visible/g, ":focus");
}

function markElement(element, name, value) {
  if ((element.getAttribute(name) ?? "") !== value) element.setAttribute(name, value);
}

function markOwners(questions) {
  const marks = new Map([...document.querySelectorAll("[data-has]")].map((owner) => [owner, ""]));
  questions.forEach((question, number) => {
    const [owners, wanted] = question.split("|");
    for (const owner of document.querySelectorAll(owners)) {
      if (owner.querySelector(wanted)) marks.set(owner, `${marks.get(owner) ?? ""} ${number}`);
    }
  });
  for (const [owner, numbers] of marks) markElement(owner, "data-has", numbers);
}

// From the outside in, since a container's size depends on the answers around it.
function measureContainers({ screens, boxes, queries }) {
  for (const box of document.querySelectorAll([...screens, ...boxes].join())) {
    const style = getComputedStyle(box);
    const px = (...names) => names.reduce((sum, name) => sum + parseFloat(style[name]), 0);
    const width = box.clientWidth - px("paddingLeft", "paddingRight");
    box.style.setProperty("--cqw", `${width / 100}px`);
    box.style.setProperty("--cqh", `${(box.clientHeight - px("paddingTop", "paddingBottom")) / 100}px`);
    if (!box.matches(screens.join())) continue;
    const ems = width / px("fontSize");
    const holds = ([, end, limit]) => (end === "min" ? ems >= limit : ems <= limit);
    const fits = (query) => [...query.matchAll(/(min|max)-width: ([\d.]+)em/g)].every(holds);
    const numbers = [...queries.keys()].filter((number) => fits(queries[number])).join(" ");
    for (const element of box.querySelectorAll("*")) {
      if (element.parentNode.closest(screens.join()) === box) markElement(element, "data-fits", numbers);
    }
  }
}

// Margins stand for the gaps of flex boxes. Rows come first, since they decide what wraps.
function spaceOut(spaced) {
  for (const [element, side] of spaced.splice(0)) element.style[side] = "";
  const boxes = [];
  for (const box of document.querySelectorAll("body *")) {
    const { display, flexDirection, rowGap, columnGap } = getComputedStyle(box);
    const [down, across] = [parseFloat(rowGap) || 0, parseFloat(columnGap) || 0];
    if (display.endsWith("flex") && down + across) boxes.push({ box, flexDirection, down, across });
  }
  function add(margins) {
    const isFree = ([item, side]) => !parseFloat(getComputedStyle(item)[side]);
    for (const [item, side, gap] of margins.filter(isFree)) {
      item.style[side] = `${gap}px`;
      spaced.push([item, side]);
    }
  }
  const itemsOf = (box) =>
    [...box.children].flatMap((child) => {
      const { display, position } = getComputedStyle(child);
      if (display === "contents") return itemsOf(child);
      return display === "none" || position === "absolute" ? [] : [child];
    });
  const rectOf = (item) => item.getBoundingClientRect();
  const beside = ({ box, flexDirection, across }) => {
    if (!flexDirection.startsWith("row") || box.childNodes.length < 2) return [];
    const items = itemsOf(box);
    const hasText = (node) => node?.nodeType === Node.TEXT_NODE;
    const rightmost = Math.max(...items.map((item) => rectOf(item).right));
    return items
      .filter((item) => rectOf(item).right < rightmost || hasText(item.nextSibling))
      .map((item) => [item, "marginRight", across]);
  };
  const above = ({ box, down }) => {
    const items = itemsOf(box);
    const lowest = Math.max(...items.map((item) => rectOf(item).top));
    return items.filter((item) => rectOf(item).bottom <= lowest + 1).map((item) => [item, "marginBottom", down]);
  };
  add(boxes.flatMap(beside));
  add(boxes.flatMap(above));
}

function createRefit() {
  const found = { screens: [], boxes: [], queries: [], has: [] };
  const lowered = new Map();
  const fetched = new WeakSet();
  const spaced = [];

  async function takeIn(link) {
    fetched.add(link);
    const css = await (await fetch(link.href)).text();
    link.after(Object.assign(document.createElement("style"), { textContent: css }));
    link.sheet.disabled = true;
    refit();
  }

  function refit() {
    for (const link of document.querySelectorAll("link[data-tachos]")) {
      if (!fetched.has(link)) takeIn(link).catch(console.warn);
    }
    // anywidget writes its text anew for each widget.
    for (const sheet of document.querySelectorAll("style")) {
      const css = sheet.textContent;
      if (!css.includes(".tachos ") || !/@container|:has\(/.test(css)) continue;
      if (!lowered.has(css)) lowered.set(css, lowerStyles(css, found));
      sheet.textContent = lowered.get(css);
    }
    markOwners(found.has);
    if (found.screens.length) measureContainers(found);
    // Both came with Safari 14.1, and only this one can be asked about.
    if (!CSS.supports("inset: 0")) spaceOut(spaced);
  }
  return refit;
}

// Gives the function to call after each change to what `root` shows.
export function fitOlderBrowser(root, signal) {
  if (CSS.supports("container-type: size") && CSS.supports("selector(:has(a))")) return () => {};
  // One for the page: each widget has its own copy of this script.
  const refit = (document.tachosRefit = document.tachosRefit ?? createRefit());
  // A frame later, since a change of size inside the observer is an error.
  const watcher = new ResizeObserver(() => requestAnimationFrame(refit));
  watcher.observe(root);
  signal.addEventListener("abort", () => watcher.disconnect());
  return refit;
}
