import { resolve } from "node:path";

export const web = resolve(import.meta.dirname, "..");
export const crate = resolve(web, "../..");
export const generated = resolve(web, "generated");
export const target = resolve(crate, "target");
/** Apart from the terminal's build, which may use another toolchain. */
export const workshop = resolve(target, "page");
export const pageFile = resolve(target, "tokimon.html");
export const siteFolder = resolve(target, "site");
/** The page as it is bundled, before it is sealed. */
export const bundleFile = resolve(workshop, "bundle/index.html");
