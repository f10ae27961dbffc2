import { playwright } from "@vitest/browser-playwright";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { findChromium, NO_CHROMIUM } from "./scripts/chromium.js";

const executablePath = findChromium();
if (!executablePath && process.env.CI) throw new Error(NO_CHROMIUM);

const shared = {
  setupFiles: ["test/support/setup.ts"],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

const inNode: TestProjectInlineConfiguration = {
  test: {
    ...shared,
    name: "node",
    include: ["test/**/*.test.ts"],
    exclude: ["test/{page,package}/**"],
    isolate: false, // one process runs many files, with the kernels compiled and warm
    // These tests start hundreds of processes that open no connection, and Node 20 takes as long
    // to parse certificates as to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
  },
};

const packed: TestProjectInlineConfiguration = {
  test: {
    ...shared,
    name: "package",
    globalSetup: ["test/package/pack.ts"],
    include: ["test/package/*.test.ts"],
    exclude: executablePath ? [] : ["test/package/chromium.test.ts"],
    testTimeout: 600_000, // some of these install a host first
  },
};

const withChromium: TestProjectInlineConfiguration[] = [
  {
    test: {
      ...shared,
      name: "page",
      globalSetup: ["test/page/serve.ts"],
      include: ["test/page/*.test.ts"],
    },
  },
  {
    test: {
      ...shared,
      name: "browser",
      include: ["test/library/**/*.test.ts"],
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({ launchOptions: { executablePath } }),
        instances: [{ browser: "chromium" }],
      },
    },
  },
];

// At exit, so that it is the last thing on the screen.
if (!executablePath) {
  process.once("exit", () => console.error(`\n!!! SKIPPED ALL BROWSER TESTS !!! ${NO_CHROMIUM}\n`));
}

export default defineConfig({
  // The default leaves a core idle, which on two cores is half of them.
  test: { maxWorkers: "100%", projects: [inNode, packed, ...(executablePath ? withChromium : [])] },
});
