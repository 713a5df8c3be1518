// What this browser keeps, under a prefix: users of one JupyterHub share an origin.

export function createStorage(prefix, onRefusal) {
  const EVENT = "tachos-stored";
  return {
    all() {
      try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
        return Object.fromEntries(keys.map((k) => [k.slice(prefix.length), localStorage[k]]));
      } catch {
        return {};
      }
    },
    get(key) {
      try {
        return localStorage.getItem(prefix + key);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value === null) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, value);
      } catch {
        onRefusal();
      }
      // The browser tells other tabs, but not the other boards of this page.
      dispatchEvent(new CustomEvent(EVENT, { detail: { key, value, from: this } }));
    },
    watch(listener, signal) {
      const fromTab = ({ key, newValue }) => {
        if (key?.startsWith(prefix)) listener({ [key.slice(prefix.length)]: newValue });
      };
      const fromPage = ({ detail }) => {
        if (detail.from !== this) listener({ [detail.key]: detail.value });
      };
      addEventListener("storage", fromTab, { signal });
      addEventListener(EVENT, fromPage, { signal });
    },
  };
}
