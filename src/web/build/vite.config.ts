/** Builds target/tokimon.html and target/site: the engine first, and then the page round it. */

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { buildEngine, missingTool } from "./engine.ts";
import { notices } from "./notices.ts";
import { bundleFile, pageFile, siteFolder, web } from "./paths.ts";
import { sealed } from "./seal.ts";
import { writeSite } from "./site.ts";

/** As the notice in index.html says. */
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "firefox121", "chrome117"];

/**
 * As data, the engine is neither parsed as script nor hashed, so the page opens sooner.
 * It comes before the notice, which would otherwise show during a slow download.
 */
function carry(engine: Buffer): Plugin {
  const children = gzipSync(engine, { level: 9 }).toString("base64");
  const attrs = { id: "engine", type: "application/gzip" };
  return {
    name: "carry",
    transformIndexHtml: () => [{ tag: "script", attrs, children, injectTo: "body-prepend" }],
  };
}

const seal: Plugin = {
  name: "seal",
  async writeBundle() {
    const html = readFileSync(bundleFile, "utf8");
    writeFileSync(pageFile, sealed(html, "file"));
    await writeSite(html, siteFolder);
    console.log(`Wrote ${pageFile} and ${siteFolder}`);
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
    build: {
      target: OLDEST_BROWSERS,
      outDir: dirname(bundleFile),
      emptyOutDir: true,
      modulePreload: false,
    },
    plugins: [carry(buildEngine()), viteSingleFile(), seal],
  };
});
