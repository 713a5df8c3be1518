// The service worker: keeps one whole build, and answers from it. The build puts `BUILD` before this.

const SITE = registration.scope;
const FAMILY = `tachos ${SITE} `;
const CACHE = FAMILY + BUILD.name;
const AT_ONCE = 4;
// These have their version in their names, so any build's copy is the right one.
const isFixed = (path) => /^(assets|pyodide-[^/]*)\//.test(path);

// An upload may be half done: a file may be missing, cut short, or still that of the last build.
async function whole(response, path) {
  if (!response?.ok) return null;
  const body = await response.blob();
  if (!path.endsWith(".html")) return body.size >= BUILD.files[path] ? body : null;
  // Some hosts rewrite a page's links, so its size says nothing.
  const text = await body.text();
  return text.includes(BUILD.name) && text.includes("</html>") ? body : null;
}

async function keep(cache, path) {
  const url = new URL(path, SITE);
  if (await cache.match(url)) return;
  const known = isFixed(path) && (await whole((await caches.match(url)) ?? (await fetch(url)), path));
  const body = known || (await whole(await fetch(url, { cache: "reload" }), path));
  // The browser tries again, and what was kept so far counts.
  if (!body) throw new Error(`${path} is not of this build.`);
  // A new response, since a browser refuses a page that was redirected when it was kept.
  await cache.put(url, new Response(body, { headers: { "Content-Type": body.type } }));
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const left = Object.keys(BUILD.files);
  async function work() {
    while (left.length) await keep(cache, left.pop());
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

// A tab that is still on an earlier build may be in the middle of a game, and needs its files.
async function dropEarlierBuilds(tabsBuild) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabsBuild !== BUILD.name || tabs.filter((tab) => tab.url.startsWith(SITE)).length > 1) return;
  const names = await caches.keys();
  const earlier = names.slice(0, names.indexOf(CACHE)).filter((name) => name.startsWith(FAMILY));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  if (isFixed(address.slice(SITE.length))) return (await caches.match(address)) ?? fetch(request);
  const cache = await caches.open(CACHE);
  const file = address.endsWith("/") ? `${address}index.html` : address;
  // Some hosts show a page's address without its ending.
  return (await cache.match(file)) ?? (await cache.match(`${file}.html`)) ?? fetch(request);
}

// An open page carries on as it is, and meets the new build when a link is next followed.
addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropEarlierBuilds(event.data)));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(answer(event.request));
});
