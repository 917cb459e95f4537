import { resolve } from "node:path";

export const web = resolve(import.meta.dirname, "..");
export const crate = resolve(web, "../..");
export const generated = resolve(web, "generated");
export const target = resolve(crate, "target");
/** Apart from the terminal's build, which may use another toolchain. */
export const workshop = resolve(target, "page");
export const pageFile = resolve(target, "tokimon.html");
