/** Turns the bundled page into the one file that is handed out. */

import { createHash } from "node:crypto";

const MOST_BYTES = 3_000_000;
const CHARSET = '<meta charset="utf-8" />';

/** `html`, with a policy that allows its own script and style, and no request. */
export function sealed(html: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf("script", html)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf("style", html)}`,
    "worker-src blob:",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  const page = html.replace(CHARSET, CHARSET + meta);
  if (page === html) {
    throw new Error(`the policy must follow ${CHARSET}, which is missing`);
  }
  if (Buffer.byteLength(page) > MOST_BYTES) {
    throw new Error(`the page has grown past ${MOST_BYTES} bytes`);
  }
  return page;
}

function hashOf(tag: string, html: string): string {
  const content = new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "s").exec(html)?.[1] ?? "";
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}
