import { execFileSync } from "node:child_process";
import { crate } from "../build/paths.ts";

/** What the terminal program prints for these arguments, run from the top of the project. */
export function tokimon(words: string[], input = ""): string {
  const cargo = ["run", "--quiet", "--locked", "--", ...words];
  return execFileSync("cargo", cargo, { cwd: crate, input, encoding: "utf8", maxBuffer: Infinity });
}
