import { execFileSync } from "node:child_process";
import { crate } from "../build/paths.ts";

/** The terminal program that `TOKIMON` names, or else the one that cargo builds. */
const [program, ...start] = process.env.TOKIMON
  ? [process.env.TOKIMON]
  : ["cargo", "run", "--quiet", "--locked", "--"];

/** What the terminal program prints for these arguments, run from the top of the project. */
export function tokimon(words: string[], input = ""): string {
  const options = { cwd: crate, input, encoding: "utf8", maxBuffer: Infinity } as const;
  return execFileSync(program, [...start, ...words], options);
}
