// Where the browser keeps Python's bytecode: one entry for each site, good for one build.
// A browser that refuses to keep it is only slower.

function ask(mode, question) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("tachos-bytecode", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("sites");
    opening.onerror = () => resolve(null);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("sites", mode);
      const request = question(transaction.objectStore("sites"));
      if (mode === "readonly") request.onsuccess = () => resolve(request.result);
      else transaction.oncomplete = () => resolve(null);
      request.onerror = transaction.onabort = () => resolve(null);
      opening.result.close();
    };
  }).catch(() => null);
}

export function createShelf(site, build) {
  return {
    async take() {
      const entry = await ask("readonly", (store) => store.get(site));
      return entry?.build === build ? entry.bytes : new Uint8Array();
    },
    keep: (bytes) => ask("readwrite", (store) => store.put({ build, bytes }, site)),
  };
}
