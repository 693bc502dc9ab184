// The user's files in IndexedDB, one to a key. A write names the versions that it was based on.
import type { Batch, Stored } from "../generated/views";

export type Files = Record<string, Stored | null>;
export type Outcome = "kept" | "overtaken" | "full" | "blocked" | "failed";

const STORES = ["versions", "texts"]; // apart, so that a look for changes reads no texts
const OPENING_MILLISECONDS = 5000;

const known = new Map<string, string>();
let connection: Promise<IDBDatabase> | undefined;

/** The files that differ from those last given or written. */
export async function changedFiles(): Promise<Files> {
  const files: Files = {};
  try {
    await inTransaction("readonly", async (versions, texts) => {
      const names = (await resultOf(versions.getAllKeys())) as string[];
      const now = (await resultOf(versions.getAll())) as string[];
      for (const name of known.keys()) if (!names.includes(name)) files[name] = null;
      for (const [index, name] of names.entries()) {
        const version = now[index] as string;
        if (version === known.get(name)) continue;
        files[name] = { version, text: String(await resultOf(texts.get(name))) };
      }
    });
  } catch {
    return {}; // the next write finds the cause, and tells it
  }
  remember(files);
  return files;
}

export async function commit(batch: Batch): Promise<Outcome> {
  try {
    const isKept = await inTransaction("readwrite", async (versions, texts) => {
      for (const [name, expected] of Object.entries(batch.expected)) {
        if (((await resultOf(versions.get(name))) ?? null) !== expected) return false;
      }
      for (const [name, file] of Object.entries(batch.files)) {
        if (file) {
          texts.put(file.text, name);
          versions.put(file.version, name);
        } else {
          texts.delete(name);
          versions.delete(name);
        }
      }
      return true;
    });
    if (isKept) remember(batch.files);
    return isKept ? "kept" : "overtaken";
  } catch (error) {
    if (error instanceof Error && error.name === "QuotaExceededError") return "full";
    return error instanceof Refusal ? "blocked" : "failed";
  }
}

class Refusal extends Error {}

function remember(files: Files): void {
  for (const [name, file] of Object.entries(files)) {
    if (file) known.set(name, file.version);
    else known.delete(name);
  }
}

async function inTransaction<T>(
  mode: IDBTransactionMode,
  work: (versions: IDBObjectStore, texts: IDBObjectStore) => Promise<T>,
): Promise<T> {
  let transaction: IDBTransaction | undefined;
  try {
    const begun = (transaction = (await (connection ??= connect())).transaction(STORES, mode));
    const ended = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error ?? new Error());
    });
    const result = work(begun.objectStore("versions"), begun.objectStore("texts"));
    return (await Promise.all([result, ended]))[0];
  } catch (error) {
    try {
      transaction?.abort(); // or half of a batch might be kept
    } catch {
      // It has ended already.
    }
    transaction?.db.close();
    connection = undefined; // a phone drops the connections of a page that sleeps
    throw error;
  }
}

async function connect(): Promise<IDBDatabase> {
  const opening = (async () => {
    const request = indexedDB.open("wordelper", 1);
    request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
    return await resultOf(request);
  })().catch((error: Error) => {
    throw error.name === "QuotaExceededError" ? error : new Refusal();
  });
  const late = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MILLISECONDS));
  const database = await Promise.race([opening, late]);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}
