/** Compiles the Rust core to WebAssembly. */

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { crate, generated, workshop } from "./paths.ts";

export const WASM = "wasm32-unknown-unknown";
export const WEB_FEATURE = ["--locked", "--no-default-features", "--features", "web"];

/** Why the engine cannot be built here, and what to do about it. */
export function missingTool(): string | undefined {
  const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM], {
    cwd: crate,
    encoding: "utf8",
  });
  if (rustc.error) {
    return "The page needs Rust, and `rustc` is not on the PATH. See https://rustup.rs";
  }
  if (!existsSync(rustc.stdout.trim())) {
    return `The page needs Rust's ${WASM} target. Add it with:\n\n    rustup target add ${WASM}\n`;
  }
  return undefined;
}

/** Writes the engine's JavaScript and types to `generated`, and gives its module. */
export function buildEngine(): Buffer {
  const library = ["--lib", "--crate-type", "cdylib", "--target", WASM];
  cargo("rustc", ...library, "--profile", "page", ...WEB_FEATURE);

  const tool = ["--example", "bind", "--locked", "--no-default-features", "--features", "bind"];
  const compiled = resolve(workshop, WASM, "page/tokimon.wasm");
  cargo("run", ...tool, "--profile", "bind", "--", compiled, generated);

  return readFileSync(resolve(generated, "engine_bg.wasm"));
}

function cargo(...words: string[]): void {
  const env = { ...process.env, CARGO_TARGET_DIR: workshop };
  execFileSync("cargo", words, { cwd: crate, env, stdio: "inherit" });
}
