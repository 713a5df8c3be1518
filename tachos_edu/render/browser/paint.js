// Paints a scene, [tag, attributes, ...children], keeping every element that it can: focus,
// animations and scroll positions live in the elements.

const SPACES = {
  svg: "http://www.w3.org/2000/svg",
  // Where MathML is unknown, only as HTML do its elements take a style.
  math: window.MathMLElement && "http://www.w3.org/1998/Math/MathML",
};
const painted = new WeakMap();

function nameOf(tag, attributes, seen) {
  const name = `${tag} ${attributes.key ?? attributes.class?.split(" ", 1)[0] ?? ""}`;
  seen.set(name, (seen.get(name) ?? 0) + 1);
  return `${name} ${seen.get(name)}`;
}

function setAttributes(element, old, attributes) {
  for (const name in old) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    if (name === "key" || attributes[name] === old[name]) continue;
    // The server's echo of a field that sends itself would wipe what has been typed since.
    if (name === "value" && "data-action" in attributes && element === document.activeElement) continue;
    element.setAttribute(name, attributes[name]);
    // Only a new value replaces what is being typed.
    if (name === "value") element.value = attributes[name];
  }
}

function unchanged(a, b) {
  if (typeof a === "string" || typeof b === "string") return a === b;
  if (a?.length !== b.length || a[0] !== b[0]) return false;
  for (const name in a[1]) if (a[1][name] !== b[1][name]) return false;
  for (const name in b[1]) if (!(name in a[1])) return false;
  for (let at = 2; at < b.length; at++) if (!unchanged(a[at], b[at])) return false;
  return true;
}

export function paint(parent, children, isNew = false) {
  const old = new Map();
  for (const node of parent.childNodes) old.set(painted.get(node)?.name ?? node, node);
  const seen = new Map();
  const wanted = children
    .filter((child) => child !== "")
    .map((child) => {
      const [tag, attributes, ...inner] = typeof child === "string" ? ["#text", {}] : child;
      const name = nameOf(tag, attributes, seen);
      let node = old.get(name);
      old.delete(name);
      if (tag === "#text") {
        node = node ?? document.createTextNode("");
        if (node.data !== child) node.data = child;
      } else if (!unchanged(painted.get(node)?.child, child)) {
        const made = !node;
        node = node ?? document.createElementNS(SPACES[tag] ?? parent.namespaceURI, tag);
        // Only what joins an old element pops in: a whole hand popping at once costs frames.
        if (made && !isNew) node.setAttribute("data-arrived", "");
        setAttributes(node, painted.get(node)?.child[1] ?? {}, attributes);
        if ("data-markup" in attributes) node.innerHTML = attributes["data-markup"];
        else paint(node, inner, made);
      }
      painted.set(node, { name, child });
      return node;
    });
  for (const node of old.values()) node.remove();
  let at = parent.firstChild;
  for (const node of wanted) {
    if (node === at) at = at.nextSibling;
    else parent.insertBefore(node, at);
  }
}
