/** The icons for a home screen, drawn from the page's own. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { web } from "./paths.ts";

const MEADOW = "#5bb863";

/** A launcher may cut it to any shape, so the face keeps to the middle. */
export function icon(pixels: number): Buffer {
  const face = readFileSync(resolve(web, "page/art/icon.svg"), "utf8");
  const placed = face.replace("<svg ", '<svg x="19" y="17" width="62" height="62" ');
  const whole = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${placed}</svg>`;
  const drawing = new Resvg(whole, {
    background: MEADOW,
    fitTo: { mode: "width", value: pixels },
    font: { loadSystemFonts: false },
  });
  return drawing.render().asPng();
}
