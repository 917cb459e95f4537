import address from "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?inline";
import { bytesOf } from "./engine/unpack.ts";

/** From a style sheet it would come a moment late, and the first screen be laid out twice. */
export function addFont(): void {
  const bytes = bytesOf(address.slice(address.indexOf(",") + 1));
  document.fonts.add(new FontFace("Fredoka", bytes, { weight: "300 700" }));
}
