/** Turns the bundled page into one that can be handed out. */

import { createHash } from "node:crypto";

const MOST_BYTES = 3_000_000;
const CHARSET = '<meta charset="utf-8" />';

/** The single file asks for nothing, and the site only for its own worker, manifest and icons. */
const SOURCES = {
  file: ["worker-src blob:", "img-src data:"],
  site: ["worker-src blob: 'self'", "img-src data: 'self'", "manifest-src 'self'"],
};

/** `html`, with a policy that allows its own script and style, and little else. */
export function sealed(html: string, form: keyof typeof SOURCES): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf("script", html)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf("style", html)}`,
    ...SOURCES[form],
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
