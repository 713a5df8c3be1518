// Reads sources as JSON, and prints [feature, source] for each feature that is too new for it.

const { readFileSync } = require("node:fs");
const data = require("@mdn/browser-compat-data");
const { scriptFeatures } = require("./scripts.cjs");
const { styleFeatures } = require("./styles.cjs");

const entryOf = (feature) => feature.split(".").reduce((entry, key) => entry?.[key], data)?.__compat;

function has(browser, version, feature) {
  const since = ({ version_added: added }) => added && parseFloat(added.replace("≤", "")) <= version;
  const isPlain = (way) => !way.flags && !way.prefix && !way.alternative_name;
  return [entryOf(feature).support[browser]].flat().filter(isPlain).some(since);
}

async function main() {
  // The styles are judged as an old browser gets them, from the script that it runs.
  globalThis.CSS = { supports: () => false };
  const older = readFileSync(process.argv[2]).toString("base64");
  const { lowerStyles } = await import(`data:text/javascript;base64,${older}`);
  const lower = (css) => lowerStyles(css, { screens: [], boxes: [], queries: [], has: [] });

  const found = [];
  for (const { name, edition, browsers, script, styles, inline, tags } of JSON.parse(readFileSync(0))) {
    const works = (feature) => Object.entries(browsers).every((oldest) => has(...oldest, feature));
    // Each use is a list of the features that it may stand for.
    const uses = [
      ...(script ? scriptFeatures(script, edition) : []),
      ...(styles ? styleFeatures(lower(styles), "stylesheet") : []),
      ...(inline ?? []).flatMap((text) => styleFeatures(text, "declarationList")),
      ...(tags ?? []).map((tag) => [`html.elements.${tag}`]),
    ];
    for (const use of uses) {
      const known = use.filter(entryOf);
      if (use[0]?.startsWith("syntax")) found.push([use[0], name]);
      else if (known.length && !known.some(works)) found.push([known[0], name]);
    }
  }
  console.log(JSON.stringify(found));
}

main();
