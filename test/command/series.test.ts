import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { hilo, MAIN } from "../support/hilo.js";

const printed = (stdout) => ({ stdout, stderr: "", status: 0 });

describe("hilo series", () => {
  test("prints b-file lines", () => {
    const lines = hilo("series 10000").stdout.split("\n");
    expect(lines.slice(0, 4)).toEqual(["1 0", "2 1", "3 2", "4 4"]);
    expect(lines.slice(9999)).toEqual(["10000 97452", ""]);
  });

  test.each(["", "--backend js"])("sums, with %j", (flags) => {
    expect(hilo(`series 200000 --sum ${flags}`)).toEqual(printed("260511850222\n"));
  });

  test("sums exactly past 2^53", () => {
    expect(hilo("series 1e9 --sum")).toEqual(printed("12237712740497214295\n"));
  });

  test.skipIf(process.platform === "win32")("ends quietly when its reader leaves", () => {
    const script = '("$@" series 1e14; echo "status $?" >&2) | head -n 2';
    const result = spawnSync("sh", ["-c", script, "sh", process.execPath, MAIN], {
      encoding: "utf8",
    });
    expect(result).toMatchObject({ stdout: "1 0\n2 1\n", stderr: "status 0\n" });
  });

  test("stops on Ctrl-C", async () => {
    const child = spawn(process.execPath, [MAIN, "series", "2e8"]);
    child.stdout.once("data", () => child.kill("SIGINT")).resume();
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  });
});
