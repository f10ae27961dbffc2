// Installs or finds each host. The hosts are large, so they are not devDependencies.

import { join } from "node:path";
import { install, runIn } from "./project.js";

/** Their makers' own packages. */
const FROM_NPM = {
  bun: "1.5.0",
  deno: "2.9.6",
  jest: "30.5.2",
  typescript: "5.9.3",
  workerd: "1.20261211.1",
};

/** In Babel 7, preset-env with no targets compiles down to ES5. */
const BABEL = ["@babel/cli@7", "@babel/core@7", "@babel/preset-env@7"];

const NODE_LTS = 26;

/** Skips the test if the host cannot be had, unless this is CI. */
async function unlessMissing(name, { skip }, get) {
  try {
    return await get();
  } catch (error) {
    if (process.env.CI) throw new Error(`${name} is missing: ${error.message}`);
    console.error(`!!! SKIPPED ${name} !!! ${error.message}`);
    skip(`${name} is missing`);
  }
}

/** Each function takes a test's context, and resolves to a program that starts. */
export function hostsIn(folder) {
  const installs = {};
  const tried = async (program) => {
    await runIn(folder, program, "--version");
    return program;
  };

  return {
    fromNpm: (context, name, program = name) =>
      unlessMissing(name, context, async () => {
        const home = join(folder, name);
        const manifest = { allowScripts: { [name]: true } };
        installs[name] ??= install(home, `${name}@${FROM_NPM[name]}`, manifest);
        await installs[name];
        return tried(join(home, "node_modules/.bin", program));
      }),

    babel: (context) =>
      unlessMissing("Babel", context, async () => {
        const home = join(folder, "babel");
        await install(home, BABEL);
        const preset = join(home, "node_modules/@babel/preset-env");
        return [await tried(join(home, "node_modules/.bin/babel")), "--presets", preset];
      }),

    nodeLts: (context) =>
      unlessMissing(`Node ${NODE_LTS}`, context, async () => {
        const home = join(folder, "node");
        const flags = ["--yes", "--override-channels", "--channel=conda-forge", "--prefix", home];
        installs.node ??= runIn(folder, "micromamba", "create", ...flags, `nodejs=${NODE_LTS}`);
        await installs.node;
        return tried(join(home, "bin/node"));
      }),

    firefox: (context) =>
      unlessMissing("Firefox", context, () => tried("firefox-esr").catch(() => tried("firefox"))),
  };
}
