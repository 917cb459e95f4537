/** Builds target/tokimon.html: the engine first, and then the page round it. */

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { buildEngine, missingTool } from "./engine.ts";
import { notices } from "./notices.ts";
import { pageFile, web, workshop } from "./paths.ts";
import { sealed } from "./seal.ts";

const bundle = resolve(workshop, "bundle");

/** As data, the engine is neither parsed as script nor hashed, so the page opens sooner. */
function carry(engine: Buffer): Plugin {
  const children = gzipSync(engine, { level: 9 }).toString("base64");
  const attrs = { id: "engine", type: "application/gzip" };
  return {
    name: "carry",
    transformIndexHtml: () => [{ tag: "script", attrs, children, injectTo: "body" }],
  };
}

const seal: Plugin = {
  name: "seal",
  writeBundle() {
    writeFileSync(pageFile, sealed(readFileSync(resolve(bundle, "index.html"), "utf8")));
    console.log(`Wrote ${pageFile}`);
  },
};

export default defineConfig((): UserConfig => {
  const missing = missingTool();
  if (missing) {
    console.error(missing);
    process.exit(1);
  }
  return {
    root: resolve(web, "page"),
    logLevel: "warn",
    define: { NOTICES: JSON.stringify(notices()) },
    // From a file on disk, a browser will run no module as a worker.
    worker: { format: "iife" },
    build: { outDir: bundle, emptyOutDir: true, modulePreload: false },
    plugins: [carry(buildEngine()), viteSingleFile(), seal],
  };
});
