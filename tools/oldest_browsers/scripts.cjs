// The features that a script uses. Types are unknown, so `x.at` stands for every built-in `at`.

const data = require("@mdn/browser-compat-data");
const acorn = require("acorn");
const walk = require("acorn-walk");

const OBJECTS = { window: "Window", document: "Document", navigator: "Navigator", crypto: "Crypto" };
// Nearly any word is a member of some rare type, so only the members of these are looked into.
const EVERYDAY = new RegExp(
  "\\.(Array|String|Map|Set|Promise|RegExp|Uint8Array|Node|Element|Document|HTML\\w*Element|" +
    "(Mouse|Pointer|Keyboard|Submit)?Event|Abort\\w+|Blob|File|URL\\w*|Response|Animation)\\.",
);
const owners = new Map();
for (const [path, types] of [["javascript.builtins", data.javascript.builtins], ["api", data.api]]) {
  for (const [type, members] of Object.entries(types)) {
    for (const member of Object.keys(members)) {
      if (!owners.has(member)) owners.set(member, []);
      owners.get(member).push(`${path}.${type}.${member}`);
    }
  }
}

const globalNamed = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

function memberNamed({ object: { name: owner }, property: { name } }, isCalled) {
  if (["window", "globalThis", "self"].includes(owner)) return globalNamed(name);
  if (data.javascript.builtins[owner]?.[name]) return [`javascript.builtins.${owner}.${name}`];
  if (data.api[owner]?.[`${name}_static`]) return [`api.${owner}.${name}_static`];
  if (data.api[OBJECTS[owner]]?.[name]) return [`api.${OBJECTS[owner]}.${name}`];
  // What is new in the language's own types is methods.
  const all = (owners.get(name) ?? []).filter((feature) => isCalled || feature.startsWith("api."));
  const everyday = all.filter((feature) => EVERYDAY.test(feature));
  return everyday.length ? [...everyday, ...all] : [];
}

exports.scriptFeatures = (code, edition) => {
  let tree;
  try {
    tree = acorn.parse(code, { ecmaVersion: edition, sourceType: edition > 5 ? "module" : "script" });
  } catch (error) {
    return [[`syntax after ES${edition}: ${error.message}`]];
  }
  const [variables, called, uses] = [new Set(), new Set(), []];
  walk.simple(tree, {
    VariablePattern: ({ name }) => variables.add(name),
    CallExpression: ({ callee }) => called.add(callee),
    ImportSpecifier: ({ local }) => variables.add(local.name),
  });
  walk.simple(tree, {
    Identifier: ({ name }) => variables.has(name) || uses.push(globalNamed(name)),
    MemberExpression(node) {
      if (node.computed || node.object.property?.name === "dataset") return;
      uses.push(memberNamed(node, called.has(node)));
    },
    CallExpression({ callee, arguments: [, , options] }) {
      if ((callee.property ?? callee).name !== "addEventListener") return;
      for (const { key } of options?.properties ?? []) {
        uses.push([`api.EventTarget.addEventListener.options_parameter.options_${key?.name}_parameter`]);
      }
    },
    Literal({ regex }) {
      if (/\(\?<[=!]/.test(regex?.pattern)) uses.push(["javascript.regular_expressions.lookbehind_assertion"]);
    },
    ExportAllDeclaration: ({ exported }) => exported && uses.push(["javascript.statements.export.namespace"]),
  });
  return uses;
};
