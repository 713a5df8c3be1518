// The features that styles use. What an `@supports` asks about may be used inside it.

const data = require("@mdn/browser-compat-data");
const csstree = require("css-tree");

// Functions and units, by name. Some units share one entry.
const types = new Map();
(function index(path, entries) {
  for (const [name, entry] of Object.entries(entries)) {
    if (name === "__compat") continue;
    types.set(name, [...(types.get(name) ?? []), `${path}.${name}`]);
    index(`${path}.${name}`, entry);
  }
})("css.types", data.css.types);
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

function featuresOf(node, { declaration, rule }) {
  const { name } = node;
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [`css.properties.${declaration?.property}.${name}`];
    case "Function":
      return types.get(name) ?? [];
    case "Dimension":
      return [`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "PseudoClassSelector":
      if (name === "not" && node.children.first.children.size > 1) return ["css.selectors.not.selector_list"];
      return [`css.selectors.${name}`];
    case "PseudoElementSelector":
      return [`css.selectors.${name}`];
    case "Atrule":
      return [rule ? "css.selectors.nesting" : `css.at-rules.${name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

exports.styleFeatures = (css, context) => {
  const uses = [];
  const asked = new Map();
  // A Python string that only looks like a style need not parse.
  const onParseError = ({ message }) => context === "stylesheet" && uses.push([`syntax: ${message}`]);
  csstree.walk(csstree.parse(css, { context, onParseError, parseCustomProperty: true }), function (node) {
    const features = featuresOf(node, this);
    const guard = this.atrule?.name === "supports" && this.atrule;
    if (guard && this.atrulePrelude) asked.set(guard, [...(asked.get(guard) ?? []), features[0]]);
    else if (!asked.get(guard)?.includes(features[0])) uses.push(features);
  });
  return uses;
};
