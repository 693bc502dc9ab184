// Bundles one script or style sheet. Its options come on standard input, as they are long.
import { json } from "node:stream/consumers";
import { build } from "esbuild";

await build({
  bundle: true,
  minify: true,
  target: ["chrome117", "firefox121", "safari17"],
  external: ["node:*", "ws"], // Pyodide loads these only under Node
  logLevel: "error",
  ...(await json(process.stdin)),
});
