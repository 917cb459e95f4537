/** Puts the parts of the page in the order in which a player needs them. */

import { gzipSync } from "node:zlib";

const SCRIPT = /<script type="module".*?<\/script>/s;

/**
 * The script comes once there is a place to draw in, and as it is no module it does not wait for
 * the rest. That is carried as data, which the browser neither parses as script nor hashes.
 */
export function arranged(html: string, engine: Buffer, notices: string): string {
  const script = SCRIPT.exec(html)?.[0];
  if (!script || notices.includes("</script")) {
    throw new Error("the page has no script, or a notice would end its own");
  }
  const packed = gzipSync(engine, { level: 9 }).toString("base64");
  const parts = [
    script.replace(/<script[^>]*>/, "<script>"),
    `<script id="engine" type="application/gzip">${packed}</script>`,
    `<script id="notices" type="text/plain">${notices}</script>`,
  ];
  return html.replace(SCRIPT, "").replace("</body>", (end) => parts.join("") + end);
}
