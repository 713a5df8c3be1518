// What the browser keeps: the site itself, for when there is no network, and the progress.

// Neither exists on plain http.
const workers = navigator.serviceWorker;
const quota = navigator.storage;

export function createKeeping(site, prefix) {
  const UNDERSTOOD = `${prefix}understood-erasing`;
  let hasAsked = false;
  let registering = null;

  function hasProgress() {
    return Object.keys(localStorage).some((key) => key.startsWith(prefix) && key !== UNDERSTOOD);
  }

  return {
    // Later calls look for a new build, since an app on a home screen is seldom loaded anew.
    async keepSite() {
      if (!workers) return;
      try {
        if (registering) return await (await registering).update();
        registering = workers.register(new URL("offline.js", site));
        await registering;
        (await workers.ready).active.postMessage(document.documentElement.dataset.build);
        document.documentElement.dataset.offline = "";
      } catch {
        // With no network or no room, the next visit tries again.
      }
    },

    // Once there is something to keep, since Firefox puts the question to the user.
    keepProgress() {
      if (!hasAsked) quota?.persist?.().catch(() => {});
      hasAsked = true;
    },

    async warn(note) {
      const button = note.querySelector("button");
      try {
        if (await quota?.persisted?.()) return;
        note.hidden = Boolean(button) && (!hasProgress() || UNDERSTOOD in localStorage);
      } catch {
        // A browser that stores nothing gets the screens' own warning.
      }
      button?.addEventListener("click", () => {
        note.hidden = true;
        localStorage.setItem(UNDERSTOOD, "1");
      });
    },
  };
}
