// The README and the manual say what the code does: their examples run, and their links lead somewhere.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { transformWithOxc } from "vite";
import { describe, expect, test } from "vitest";
import { hilo, MAIN, scratch } from "../support/hilo.js";
import { blocks, matches, read } from "../support/manual.js";

const { folder, save } = scratch();

const manual = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

test.each(["js", "ts", "console"])("every %s example is found, and there are some", (language) => {
  const fences = pages.flatMap((page) => read(page).split(`\`\`\`${language}`).slice(1));
  const found = pages.flatMap((page) => blocks(page, language));
  expect(found.length).toBeGreaterThan(0);
  expect(found).toHaveLength(fences.filter((rest) => /^\s/.test(rest)).length);
});

const scriptsIn = (page) => [...blocks(page, "js"), ...blocks(page, "ts")];

test("every script compiles as strict TypeScript, against the built package", () => {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/hilo-solver"), "junction");
  const files = pages.flatMap((page) =>
    scriptsIn(page).map((script, index) =>
      save(`${page.replace(/\W/g, "-")}-${index}.mts`, script),
    ),
  );
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--skipLibCheck"];
  const tsc = resolve("node_modules/.bin/tsc");
  const { stdout, status } = spawnSync(tsc, [...flags, ...files], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

describe.each(pages)("%s", (page) => {
  test.each(scriptsIn(page))("script %# prints what its comments say", async (script) => {
    const { code } = await transformWithOxc(script, "example.ts");
    const args = ["--input-type=module", "-e", code];
    const printed = execFileSync(process.execPath, args, { encoding: "utf8" });
    expect(printed.trimEnd().split("\n")).toEqual(matches(script, /; \/\/ (.+)/g));
  });

  test.each(blocks(page, "console"))("transcript %# is true", (transcript) => {
    for (const [, command, output] of transcript.matchAll(/^\$ (.+)\n((?:[^$].*\n)*)/gm)) {
      if (command.startsWith("cat ")) save(command.slice(4), output);
      const script = `hilo() { "${process.execPath}" "${MAIN}" "$@"; }; ${command}`;
      expect(execFileSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" })).toBe(output);
    }
  });

  test("every link leads to a file, and to a heading in it", () => {
    const broken = matches(read(page), /\]\(([^)]+)\)/g).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(target)) return true;
      const headings = matches(read(target), /^#+ (.+)/gm);
      return anchor && !headings.some((text) => text.toLowerCase().replaceAll(" ", "-") === anchor);
    });
    expect(broken).toEqual([]);
  });
});

test("the README's first command prints what it says", () => {
  const [, args, cost] = /npm start -- (\S+) .*prints (\d+)/.exec(read("README.md"));
  expect(hilo(args).stdout).toBe(`${cost}\n`);
});

test("the README's times are those of the benchmark page", () => {
  const times = matches(read("README.md"), /( [\d.]+ [mµ]?s)\b/g);
  expect(times.length).toBeGreaterThan(0);
  const published = read("docs/benchmarks.md");
  for (const time of times) expect(published).toContain(`${time} `);
});
