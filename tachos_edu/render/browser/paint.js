// Paints a scene, [tag, attributes, ...children], keeping every element that it can: focus,
// animations and scroll positions live in the elements.

const SPACES = { svg: "http://www.w3.org/2000/svg", math: "http://www.w3.org/1998/Math/MathML" };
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
    element.setAttribute(name, attributes[name]);
    // Only a new value replaces what is being typed.
    if (name === "value") element.value = attributes[name];
  }
}

export function paint(parent, children) {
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
        node ??= document.createTextNode("");
        if (node.data !== child) node.data = child;
      } else {
        node ??= document.createElementNS(SPACES[tag] ?? parent.namespaceURI, tag);
        setAttributes(node, painted.get(node)?.attributes ?? {}, attributes);
        paint(node, inner);
      }
      painted.set(node, { name, attributes });
      return node;
    });
  for (const node of old.values()) node.remove();
  let at = parent.firstChild;
  for (const node of wanted) {
    if (node === at) at = at.nextSibling;
    else parent.insertBefore(node, at);
  }
}
