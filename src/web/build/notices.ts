/** Gathers the licence texts of all that ends up in the page. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { WASM, WEB_FEATURE } from "./engine.ts";
import { crate, web } from "./paths.ts";

interface Library {
  name: string;
  folder: string;
}

interface CargoMetadata {
  packages: { name: string; version: string; manifest_path: string }[];
}

interface PackageLock {
  packages: Record<string, { version: string; dev?: boolean }>;
}

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const STANDARD_LIBRARY =
  "The Rust standard library\n\nCopyright The Rust Project Developers and contributors. " +
  "It is used under the Apache License, Version 2.0, whose text is below.";

/** Each text once, under the names of the libraries that carry it. */
export function notices(): string {
  const carriers = new Map<string, string[]>();
  for (const library of [...crates(), ...packages()]) {
    for (const text of licences(library)) {
      carriers.set(text, [...(carriers.get(text) ?? []), library.name]);
    }
  }
  const sections = [...carriers].map(([text, names]) => `${names.join(", ")}\n\n${text}`);
  return [STANDARD_LIBRARY, ...sections].join("\n\n* * *\n\n");
}

function licences({ name, folder }: Library): string[] {
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) {
    throw new Error(`${name} has no licence file to put in the page`);
  }
  return files.sort().map((file) => readFileSync(resolve(folder, file), "utf8").trim());
}

function crates(): Library[] {
  const cargo = (...words: string[]): string =>
    execFileSync("cargo", [...words, ...WEB_FEATURE], {
      cwd: crate,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
  const tree = cargo("tree", `--target=${WASM}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = tree.split("\n").map((line) => line.split(" (")[0]);
  const metadata: CargoMetadata = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${WASM}`),
  );
  return metadata.packages
    .map(({ name, version, manifest_path }) => ({
      name: `${name} v${version}`,
      folder: dirname(manifest_path),
    }))
    .filter(({ name }) => linked.includes(name) && !name.startsWith("tokimon "));
}

function packages(): Library[] {
  const lock: PackageLock = JSON.parse(readFileSync(resolve(web, "package-lock.json"), "utf8"));
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path, { version }]) => ({
      name: `${path.replace("node_modules/", "")} v${version}`,
      folder: resolve(web, path),
    }));
}
