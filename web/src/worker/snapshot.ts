// Python's memory just after its imports, which are most of its start. It holds nothing of the
// user's, and is made again whenever it is missing.
import { site } from "./downloads";

export type Snapshot = ArrayBuffer;

const CACHE = `wordelper snapshot ${site.pathname}`;
const KEEP_AFTER_MILLISECONDS = 1000; // so as not to delay the first advice
// Pyodide adapts itself to the browser, so another version of either needs another snapshot.
const KEY = `${location.href}?${encodeURIComponent(navigator.userAgent)}`;

export async function keptSnapshot(): Promise<Snapshot | undefined> {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export function keepSnapshot(memory: Uint8Array): void {
  const keep = async () => {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(KEY, new Response(memory as Uint8Array<ArrayBuffer>));
  };
  setTimeout(() => void keep().catch(() => {}), KEEP_AFTER_MILLISECONDS);
}
