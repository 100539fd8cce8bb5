// Sources too large for a history entry, kept in IndexedDB under keys that sort by age.

import type { Source } from "./setup.js";

const MOST_KEPT = 20;
const STORE = "sources";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function store(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open("stone-games", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = settled(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** The fraction keeps two tabs apart. */
export const newKey = (): number => Date.now() + Math.random();

export async function keep(key: number, source: Source): Promise<void> {
  const sources = await store("readwrite");
  sources.put(source, key);
  for (const old of (await settled(sources.getAllKeys())).slice(0, -MOST_KEPT)) sources.delete(old);
  await new Promise((resolve, reject) => {
    sources.transaction.oncomplete = resolve;
    sources.transaction.onabort = reject;
  });
}

export async function recall(key: number): Promise<Source | undefined> {
  return settled((await store("readonly")).get(key));
}
