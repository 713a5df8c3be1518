// Typesets the LaTeX in an element's text, with the delimiters that JupyterLab knows.
// KaTeX is fetched with the first formula, so a page that has none pays nothing.
//   const typeset = tachosMaths(addressOfThisFolder);  await typeset(element);
window.tachosMaths = (folder) => {
  const KATEX = `${folder}/katex-0.16.47/katex.min`;
  const FORMULA = new RegExp(
    [
      /\\\$/,
      /\$\$([^]+?)\$\$/,
      /\\\[([^]+?)\\\]/,
      /(\\begin\{([a-z]+\*?)\}[^]*?\\end\{\4\})/,
      /\\\(([^]+?)\\\)/,
      /\$((?:\\[^]|[^\\$])+)\$/,
    ]
      .map((part) => part.source)
      .join("|"),
    "gi",
  );
  const NOT_PROSE = "code, pre, script, style, textarea, svg, math, .katex, .katex-error, .tachos";
  // What MathJax takes and KaTeX does not. A notebook's own `\newcommand`s are added here.
  const macros = { "\\mbox": "\\text", "\\label": "\\@firstoftwo{}", "\\require": "\\@firstoftwo{}" };
  const forKatex = (latex) =>
    latex
      .replace(/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rcl}")
      .replace(/\\end\{eqnarray\*?\}/g, "\\end{darray}")
      .replace(/\{multline(\*?)\}/g, "{gather$1}");

  const load = (tag, properties) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
    });
  let loading;

  function textsWithFormulas(element) {
    element.normalize();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter((t) => t.data.search(FORMULA) >= 0 && !t.parentElement.closest(NOT_PROSE));
  }

  function formula([, dollars, brackets, environment, , parentheses, dollar]) {
    const span = document.createElement("span");
    const block = dollars ?? brackets ?? environment;
    const latex = block ?? parentheses ?? dollar;
    if (latex === undefined) return Object.assign(span, { textContent: "$" });
    const options = { macros, globalGroup: true, strict: false, throwOnError: false };
    katex.render(forKatex(latex), span, { ...options, displayMode: block !== undefined });
    // The source would be copied, and read aloud, with the formula.
    span.querySelector("annotation")?.remove();
    return span;
  }

  return async (element) => {
    if (!textsWithFormulas(element).length) return;
    loading =
      loading ??
      Promise.all([
        load("script", { src: `${KATEX}.js` }),
        load("link", { rel: "stylesheet", href: `${KATEX}.css` }),
      ]);
    await loading;
    for (const text of textsWithFormulas(element)) {
      const pieces = [];
      let end = 0;
      for (const found of text.data.matchAll(FORMULA)) {
        pieces.push(text.data.slice(end, found.index), formula(found));
        end = found.index + found[0].length;
      }
      text.replaceWith(...pieces, text.data.slice(end));
    }
  };
};
