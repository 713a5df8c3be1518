"""What every screen must meet: axe-core, finger-sized targets, and nothing cut off."""

from axe_playwright_python.base import AXE_SCRIPT

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_OPTIONS = {"runOnly": _TAGS, "resultTypes": ["violations"], "selectors": False}
_STILL = """() => Promise.all(document.getAnimations()
  .filter((a) => a.effect.getTiming().iterations !== Infinity).map((a) => a.finish()))"""
_AUDIT = """async ([context, options]) => (await axe.run(context ?? document, options)).violations
  .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 140)}`))"""
LAYOUT = """() => {
  const root = document.documentElement, found = [];
  const say = (what, e) => found.push(`${what}: ${e.outerHTML.slice(0, 140)}`);
  if (root.scrollWidth > root.clientWidth) found.push(`scrolls sideways: ${root.scrollWidth}`);
  const targets = `header a,
    .tachos :is(button[data-action], a[href], input, select, [data-voice], [data-zoom])`;
  const texts = ".tachos :is(p, h2, h3, li, .btn, .card, .name, .caption, .sheet, math)";
  for (const e of document.querySelectorAll(targets)) {
    const box = (e.closest("label") ?? e).getBoundingClientRect();
    if (box.width && Math.min(box.width, box.height) < 43.5) say("small target", e);
  }
  for (const e of document.querySelectorAll(texts)) {
    const box = e.getBoundingClientRect();
    if (!box.width || e.closest(".unseen, [data-pan], .scrolls")) continue;
    // Badges stick out of their pieces on purpose.
    if (e.querySelector(".verdict, .pointer, .lit")) continue;
    const spills = e.clientWidth && e.scrollWidth > e.clientWidth + 1 && !e.matches(".lit");
    if (spills || box.right > root.clientWidth + 1 || box.left < -1) say("cut off", e);
  }
  return found;
}"""


def violations(page, context=None):
    page.evaluate(_STILL)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_AUDIT, [context, _OPTIONS])


def layout_faults(page):
    page.evaluate(_STILL)
    return page.evaluate(LAYOUT)


def overflow_below(page):
    """The pixels that a page must be scrolled by to see its end."""
    return page.evaluate("document.documentElement.scrollHeight - innerHeight")


def faults_at_every_size(page, must_fit=False):
    """A phone, a tablet at 200% zoom, a projector and a tablet. It leaves the tablet's size."""
    found = []
    for width, height in ((360, 740), (512, 384), (1920, 1080), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} px: {fault}" for fault in layout_faults(page)]
        if must_fit and width >= 1024 and (below := overflow_below(page)) > 0:
            found.append(f"{width} px: {below} px below the fold")
    return found + violations(page)
