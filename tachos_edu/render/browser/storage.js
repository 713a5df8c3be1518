// What this browser keeps, under a prefix: users of one JupyterHub share an origin.
//
// Python works on a copy, and `tell` keeps that copy true. A tab that slept, or lost its
// connection, may have missed a change, so nothing is written over a value that it has not seen.
// `onUnsaved` hears whether anything is waiting for room.

import { listen } from "./listen.js";

const STORED_EVENT = "tachos-stored";

export function createStorage(prefix, tell, onUnsaved, signal) {
  let seen = new Map();
  const unsaved = new Map();

  function read() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return new Map(keys.map((key) => [key.slice(prefix.length), localStorage.getItem(key)]));
    } catch {
      return new Map();
    }
  }

  function get(key) {
    try {
      return localStorage.getItem(prefix + key);
    } catch {
      return null;
    }
  }

  // What others have written or erased since the last look.
  function news() {
    const now = read();
    const changed = [...seen.keys(), ...now.keys()].filter((key) => seen.get(key) !== now.get(key));
    seen = now;
    for (const key of changed) unsaved.delete(key);
    return Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null]));
  }

  function catchUp() {
    const stored = news();
    if (Object.keys(stored).length) tell(stored);
  }

  function save(key, value) {
    try {
      if (value === null) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, value);
    } catch {
      return;
    }
    if (value === null) seen.delete(key);
    else seen.set(key, value);
    unsaved.delete(key);
  }

  const isStale = (key) => get(key) !== (seen.get(key) ?? null);

  function set(key, value) {
    unsaved.set(key, value);
    if ([...unsaved.keys()].some(isStale)) catchUp();
    for (const waiting of [...unsaved]) save(...waiting);
    onUnsaved(unsaved.size > 0);
    // The browser tells other tabs, but not the other boards of this page.
    dispatchEvent(new CustomEvent(STORED_EVENT, { detail: set }));
  }

  listen("storage", catchUp, signal);
  listen(STORED_EVENT, ({ detail }) => detail === set || catchUp(), signal);
  // For a new connection: all that is here, what has gone, and what is still waiting for room.
  const all = () => Object.fromEntries([...Object.entries(news()), ...seen, ...unsaved]);
  return { all, get, set, catchUp };
}
