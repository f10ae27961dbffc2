// Runs a Worker on loopback, with no way out to the network.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "vite";
import { onTestFinished } from "vitest";

/** As Wrangler does: resolves with the condition "workerd", and leaves a .wasm file a module. */
async function bundle(entry, home) {
  const modules = ['(name = "worker.js", esModule = embed "worker.js")'];
  const keepWasm = {
    name: "keep-wasm",
    enforce: "pre",
    resolveId(source, importer) {
      if (!source.endsWith(".wasm")) return null;
      const name = basename(source);
      copyFileSync(join(importer, "..", source), join(home, name));
      modules.push(`(name = "${name}", wasm = embed "${name}")`);
      return { id: `./${name}`, external: true };
    },
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    resolve: { conditions: ["workerd", "worker", "browser"] },
    plugins: [keepWasm],
    build: { write: false, lib: { entry, formats: ["es"] } },
  });
  writeFileSync(join(home, "worker.js"), output[0].code);
  return modules;
}

/** Serves the module `entry` for the length of one test, and resolves to its URL. */
export async function serveWorker(workerd, entry, compatibilityDate) {
  const home = mkdtempSync(`${entry}-`);
  const modules = await bundle(entry, home);
  writeFileSync(
    join(home, "config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (
       services = [
         (name = "main", worker = (modules = [${modules}], compatibilityDate = "${compatibilityDate}")),
         (name = "internet", network = (allow = [])),
       ],
       sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
     );`,
  );

  const args = ["serve", "config.capnp", "--control-fd=3"];
  const server = spawn(workerd, args, {
    cwd: home,
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  const stopped = once(server, "exit");
  onTestFinished(async () => {
    server.kill("SIGKILL"); // on SIGTERM it waits for its requests
    await stopped;
  });
  for await (const line of createInterface(server.stdio[3])) {
    return `http://127.0.0.1:${JSON.parse(line).port}`;
  }
  throw new Error("workerd did not start");
}
