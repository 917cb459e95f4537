/** Builds target/tokimon.html and target/site: the engine first, and then the page around it. */

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { arranged } from "./arrange.ts";
import { buildEngine, missingTool } from "./engine.ts";
import { firstLobbies } from "./lobbies.ts";
import { notices } from "./notices.ts";
import { bundleFile, pageFile, siteFolder, web } from "./paths.ts";
import { sealed } from "./seal.ts";
import { writeSite } from "./site.ts";

/** As the notice in index.html says. */
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "firefox121", "chrome117"];

function publish(engine: Buffer): Plugin {
  return {
    name: "publish",
    async writeBundle() {
      const html = arranged(readFileSync(bundleFile, "utf8"), engine, notices());
      writeFileSync(bundleFile, html);
      writeFileSync(pageFile, sealed(html, "file"));
      await writeSite(html, siteFolder);
      console.log(`Wrote ${pageFile} and ${siteFolder}`);
    },
  };
}

export default defineConfig(async (): Promise<UserConfig> => {
  const missing = missingTool();
  if (missing) {
    console.error(missing);
    process.exit(1);
  }
  const engine = buildEngine();
  return {
    root: resolve(web, "page"),
    logLevel: "warn",
    define: { FIRST_LOBBIES: JSON.stringify(await firstLobbies(engine)) },
    // From a file on disk, a browser will run no module as a worker.
    worker: { format: "iife" },
    build: {
      target: OLDEST_BROWSERS,
      outDir: dirname(bundleFile),
      emptyOutDir: true,
      modulePreload: false,
      rolldownOptions: { output: { format: "iife" } },
    },
    plugins: [viteSingleFile(), publish(engine)],
  };
});
