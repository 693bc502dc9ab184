// Python and the word lists, from the site.
import { fetchFile, wordsCache } from "../site";

type Part = "wasm" | "stdlib" | "packages" | "program";

export interface Runtime {
  wasm: Promise<Response>;
  stdlib: Promise<ArrayBuffer>;
  files: Promise<Map<string, Uint8Array<ArrayBuffer>>>;
  downloaded: Promise<unknown>;
}

declare const RUNTIME: Record<Part, { path: string; size: number }>;
declare const WORD_LISTS: Record<string, string>; // each one's path, by its name

export const site = new URL("..", location.href);

/** The parts are used as they come. */
export function downloadRuntime(onProgress: (share: number) => void): Runtime {
  const total = Object.values(RUNTIME).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const counted = (response: Response) =>
    response.body?.pipeThrough(
      new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
        transform(chunk, output) {
          onProgress((received += chunk.length) / total);
          output.enqueue(chunk);
        },
      }),
    );
  const get = (part: Part) => fetchFile(new URL(RUNTIME[part].path, site));
  const unpacked = async (part: Part) =>
    new Response(
      counted(await get(part))?.pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  const wasm = get("wasm");
  // A copy is read for the count, as only the response itself lets compiled code be kept.
  const wasmIsHere = wasm.then((each) => counted(each.clone())?.pipeTo(new WritableStream()));
  const stdlib = unpacked("stdlib");
  const archives = Promise.all([unpacked("packages"), unpacked("program")]);
  const files = archives.then((all) => new Map(all.flatMap(filesIn)));
  const downloaded = Promise.all([wasmIsHere, stdlib, files]);
  return { wasm: wasm.then(compilable), stdlib, files, downloaded };
}

/** A line of JSON with each file's size, then the files. Python's zipfile takes far longer. */
function filesIn(archive: ArrayBuffer): [string, Uint8Array<ArrayBuffer>][] {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = new TextDecoder().decode(bytes.subarray(0, at));
  const sizes = Object.entries(JSON.parse(index) as Record<string, number>);
  return sizes.map(([name, size]) => [name, bytes.subarray(at, (at += size))]);
}

/** As it came, if its host knew its type: a browser then keeps its compiled code for next time. */
function compilable(response: Response): Response {
  const type = "application/wasm";
  if (response.headers.get("content-type") === type) return response;
  return new Response(response.body, { headers: { "content-type": type } });
}

export async function wordList(name: string): Promise<Uint8Array> {
  const url = new URL(WORD_LISTS[name] ?? name, site);
  const cache = await openCache();
  let response = await cache?.match(url);
  if (!response) {
    response = await fetchFile(url);
    await cache?.put(url, response.clone()).catch(() => {});
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** The language's other lengths, and what reads a user's files, for use with no network. */
export async function keepListsBeside(name: string): Promise<void> {
  const folder = name.slice(0, name.lastIndexOf("/") + 1);
  const cache = await openCache();
  for (const [other, path] of Object.entries(cache ? WORD_LISTS : {})) {
    const isWanted = other.startsWith(folder) || other.endsWith(".zip");
    if (isWanted && !(await cache?.match(new URL(path, site)))) {
      await wordList(other);
    }
  }
}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(wordsCache(site));
  } catch {
    return undefined; // storage is blocked, or the site is not served securely
  }
}
