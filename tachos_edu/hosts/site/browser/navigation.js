// Moves between the site's pages without loading a new document, so that Python stays.

export function enableNavigation(site, { leave, arrive }) {
  const place = (url) => url.pathname + url.search;
  let shown = place(location);
  let latest = 0;

  // Null for whatever only a fresh load can show: an error, a page of one's own, another build.
  async function fetchPage(url) {
    try {
      const text = await (await fetch(url)).text();
      const page = new DOMParser().parseFromString(text, "text/html");
      const sameBuild = page.documentElement.dataset.build === document.documentElement.dataset.build;
      return sameBuild && page.getElementById("page-settings") ? page : null;
    } catch {
      return null;
    }
  }

  async function go(url, isNew) {
    const turn = ++latest;
    const page = await fetchPage(url);
    if (turn !== latest) return;
    if (!page) return isNew ? location.assign(url) : location.reload();
    leave();
    if (isNew) {
      history.replaceState({ scrolled: scrollY }, "");
      history[url.href === location.href ? "replaceState" : "pushState"](null, "", url);
    }
    shown = place(url);
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    for (const link of ["[rel=manifest]", "[rel=apple-touch-icon]"]) {
      document.head.querySelector(link).href = page.querySelector(link).getAttribute("href");
    }
    document.body.replaceWith(page.body);
    scrollTo(0, 0);
    // As a new document would, for a keyboard and a screen reader.
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", -1);
    heading?.focus({ preventScroll: true });
    await arrive();
    if (turn !== latest) return;
    if (history.state?.scrolled) scrollTo(0, history.state.scrolled);
    else document.getElementById(url.hash.slice(1))?.scrollIntoView();
  }

  document.addEventListener("click", (event) => {
    const anchor = event.target.closest("a[href]:not([target]):not([download])");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    // A page that has failed starts again from nothing.
    if (!anchor || elsewhere || event.defaultPrevented || document.documentElement.dataset.obstacle) return;
    const url = new URL(anchor.getAttribute("href"), location.href);
    const withinPage = url.hash && place(url) === shown;
    if (withinPage || !url.href.startsWith(site.href) || !url.pathname.endsWith(".html")) return;
    event.preventDefault();
    go(url, true);
  });
  addEventListener("popstate", () => {
    if (place(location) !== shown) go(new URL(location.href), false);
    else latest++;
  });
  // A document that Back brings out of the browser's memory has missed what others stored.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
