import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { hilo, MAIN, scratch } from "../support/hilo.js";

const { save } = scratch();
const builds = save("builds.csv", "commit,minutes\nant,8\nbee,24\n1234567,12\ndog,6\n");
const bisect = ["--prices", builds, "--rules", "threshold"];

const printed = (stdout) => ({ stdout, stderr: "", status: 0 });

describe("hilo GAME", () => {
  test.each(["1000000", "1e6", "0.1E7", "1,000,000", "1_000_000", "10^6", "1..1e6"])(
    "%s",
    (game) => {
      expect(hilo(game)).toEqual(printed("15787026\n"));
    },
  );

  test("a range", () => {
    expect(hilo("1,001..1,008")).toEqual(printed("3009\n"));
  });

  test("prices on standard input", () => {
    expect(hilo("--prices - --rules threshold", "8, 24, 12, 6")).toEqual(printed("42\n"));
  });

  test("--json, with the library's options", () => {
    const { stdout } = hilo("10 --json --method cubic --backend js --max-memory 1MiB");
    const fields = { from: 1, to: 10, rules: "guess", cost: 16, guess: 7 };
    expect(JSON.parse(stdout)).toEqual({ ...fields, method: "cubic", backend: "js" });
  });

  test.each([
    ["0.1 0.2", "0.3"],
    ["1e-30 2e-30", "3e-30"],
    ["0.1 0.2 0.000000000000000001", "0.3"],
    ["123456789012345.5 1", "123456789012346.5"],
    ["9007199254740990 1", "9007199254740991"],
  ])("%s make %s", (prices, cost) => {
    expect(hilo("--prices - --rules threshold", prices)).toEqual(printed(`${cost}\n`));
  });

  test("--help has examples, and --version a version", () => {
    expect(hilo("--help")).toEqual(printed(expect.stringContaining("Examples:")));
    expect(hilo("--version")).toEqual(printed(expect.stringMatching(/^\d+\.\d+\.\d+\n$/)));
  });
});

describe("errors", () => {
  test.each([
    ["", /give one game/],
    ["10 --prices -", /give one game/],
    ["0", /1\.\.0 is empty/],
    ["-1", /0 or above; got -1/],
    ["1.5", /not a whole number/],
    ["1.25e1", /not a whole number/],
    ["1,00", /not a whole number/],
    ["1..", /give N, FROM\.\.TO or/],
    ["100000000000001", /10\^14/],
    ["9^999", /too large/],
    ["10 --method fast", /Allowed choices/],
    ["10 --jsn", /Did you mean --json/],
    ["10 --column a", /needs --prices/],
    ["10 --max-memory lots", /amount of memory/],
    ["2000 --method cubic --max-memory 1MB", /--max-memory \(1,000,000 bytes\)/],
    ["builds.csv", /not a game: .* --prices FILE/],
    ["10 tree", /one command and one game/],
    ["--prices missing.csv", /missing\.csv: there is no such file/],
    ["--prices .", /folder/],
    ["--rules threshold tree 4", /options go after the command/],
    ["tree 10 --depth 0", /1 or more/],
    ["play 10 --secret 11", /from 1 to 10; got 11/],
    ["play --prices -", /put the prices in a file/],
    ["series", /missing required argument/],
    ["series 1e12", /memory/],
    ["\x1b[2J", /"\ufffd\[2J"/],
  ])("hilo %j is one line, and status 2", (args, message) => {
    const { stdout, stderr, status } = hilo(args);
    expect({ stdout, status }).toEqual({ stdout: "", status: 2 });
    expect(stderr).toMatch(/^hilo: .+\n$/);
    expect(stderr).toMatch(message);
  });

  test("a failure of the host is status 1", () => {
    const stderr = expect.stringContaining("hilo: WebAssembly cannot start");
    expect(hilo("10 --backend wasm", "", ["--jitless"])).toMatchObject({ stderr, status: 1 });
  });
});

describe("hilo tree", () => {
  test("stops at --depth, and marks what it cut", () => {
    expect(hilo("tree 10 --depth 2").stdout.split("\n")).toEqual([
      "1..10: guess 7, cost 16",
      "├─ lower → 1..6: guess 3, cost 8 …",
      "└─ higher → 8..10: guess 9, cost 9 …",
      "",
    ]);
  });

  test("fits a screen or so at any n", () => {
    expect(hilo("tree 1e12").stdout.trim().split("\n")).toHaveLength(31);
  });

  test("speaks in labels, with no control characters", () => {
    const prices = 'ok,0.1\n"a\x1b[31m\n\u202e\x9b",0.2\n';
    const { stdout } = hilo("tree --prices - --rules threshold", prices);
    expect(stdout).toMatch(/^ok\.\.a\ufffd\[31m \ufffd\ufffd: guess .*, cost 0\.3\n/);
    expect(stdout).toContain("└─ pass → none fails\n");
  });
});

describe("hilo play", () => {
  test("follows answers, and recovers from wrong ones", () => {
    const answers = ["undo", "what", "L", "u", " Higher ", "lower", "l", "right"];
    const { stdout, status } = hilo("play 10", answers.join("\r\n"));
    expect(status).toBe(0);
    expect(stdout.match(/(?<=Guess )\d+/g).join()).toBe("7,7,7,3,7,9,8,8");
    expect(stdout).toMatch(/nothing to undo.*Type one of.*Nothing lower is left/s);
    expect(stdout).toContain("8..10: spent 7, at most 9 more\n");
    expect(stdout).toMatch(/Done: the secret is 8\. Spent 16 of at most 16\.\n$/);
  });

  test("asks for each answer before it reads it, and ends though its input stays open", async () => {
    const child = spawn(process.execPath, [MAIN, "play", ...bisect]);
    let stdout = "";
    child.stdout.on("data", (data) => {
      stdout += data;
      if (stdout.endsWith("? ")) child.stdin.write("pass\n");
    });
    expect(await once(child, "close")).toEqual([0, null]);
    expect(stdout).toContain("Done: none fails.");
  });

  test("quits, or reports input that ends too soon", () => {
    expect(hilo("play 10", "q\n").status).toBe(0);
    expect(hilo("play 10", "h\n")).toMatchObject({
      stderr: expect.stringContaining("input ended"),
      status: 2,
    });
  });

  test.each([
    ["bee", "bee is the first to fail"],
    ["1234567", "1234567 is the first to fail"],
    ["4", "dog is the first to fail"],
    ["none", "none fails"],
  ])("plays itself against %s", (secret, verdict) => {
    expect(hilo(["play", ...bisect, "--secret", secret]).stdout).toContain(`Done: ${verdict}.`);
  });

  test("refuses a label that names no price, or two", () => {
    expect(hilo("play --prices - --secret c", "a,1\nb,2").stderr).toMatch(/no price is labelled/);
    const loads = "load,time\n2,8\n4,24\n8,12";
    expect(hilo("play --prices - --column time --secret 3", loads).stderr).toMatch(/labelled "3"/);
    expect(hilo("play --prices - --secret a", "a,1\nb,2\na,3").stderr).toMatch(/1 and 3 are both/);
  });
});

describe("hilo series", () => {
  test("prints b-file lines", () => {
    const lines = hilo("series 10000").stdout.split("\n");
    expect(lines.slice(0, 4)).toEqual(["1 0", "2 1", "3 2", "4 4"]);
    expect(lines.slice(9999)).toEqual(["10000 97452", ""]);
  });

  test("sums", () => {
    expect(hilo("series 200000 --sum")).toEqual(printed("260511850222\n"));
  });

  test("sums exactly past 2^53", async () => {
    const { series } = await import("hilo-solver");
    let sum = 0n;
    for (const cost of series(3.3e7)) sum += BigInt(cost);
    expect(sum).toBeGreaterThan(2n ** 53n);
    expect(hilo("series 3.3e7 --sum")).toEqual(printed(`${sum}\n`));
  });

  test.skipIf(process.platform === "win32")("ends quietly when its reader leaves", () => {
    const script = '("$@" series 1e8; echo "status $?" >&2) | head -n 2';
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
