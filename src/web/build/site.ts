/** Writes the folder for a static host: the page, and what it takes to install it. */

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { icon } from "./icons.ts";
import { web } from "./paths.ts";
import { sealed } from "./seal.ts";

const ICON_PIXELS = [192, 512];

/** Every address is relative, so any path on any host will do. */
const MANIFEST = {
  name: "Tokimon",
  description: "Four fair puzzles a day.",
  start_url: ".",
  display: "standalone",
  background_color: "#cdeefc",
  theme_color: "#cdeefc",
  icons: ICON_PIXELS.flatMap((pixels) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${pixels}.png`,
      sizes: `${pixels}x${pixels}`,
      type: "image/png",
      purpose,
    })),
  ),
};

const LINKS =
  '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-192.png" />';

export async function writeSite(html: string, folder: string): Promise<void> {
  const files: [name: string, content: string | Buffer][] = [
    ["index.html", sealed(html.replace("<title>", `${LINKS}<title>`), "site")],
    ["manifest.json", JSON.stringify(MANIFEST)],
    ...ICON_PIXELS.map((pixels): [string, Buffer] => [`icon-${pixels}.png`, icon(pixels)]),
  ];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    writeFileSync(resolve(folder, name), content);
  }

  // The digests are in the worker, so a browser sees any change as a new worker.
  const digests = files.map(([url, content]) => ({
    url,
    revision: createHash("sha256").update(content).digest("hex"),
    integrity: `sha256-${createHash("sha256").update(content).digest("base64")}`,
  }));
  await build({
    configFile: false,
    logLevel: "warn",
    define: { SITE_FILES: JSON.stringify(digests) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: resolve(web, "page/service-worker.ts"),
        output: { format: "iife", entryFileNames: "service-worker.js" },
      },
    },
  });
}
