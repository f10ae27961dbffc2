import { createRequire } from "node:module";

/** The path is from dist/cli/, as it is from here. */
export const VERSION: string = createRequire(import.meta.url)("../../package.json").version;
