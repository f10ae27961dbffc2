import { describe, expect, test } from "vitest";
import { progressLine } from "../../src/cli/terminal.js";
import { hilo, scratch } from "../support/hilo.js";

const { save } = scratch();
const printed = (stdout) => ({ stdout, stderr: "", status: 0 });

describe("hilo GAME", () => {
  test.each(["1000000", "1e6", "0.1E7", "1,000,000", "1_000_000", "10^6", "10**6", "1..1e6"])(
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

  test.each([
    ["", 9],
    ["--fail-column fail", 33],
    ["--fail-price 20", 23],
    ["--last-fails", 3],
  ])("a file's columns under the threshold rules, with %j", (flags, cost) => {
    const line = `--prices - --rules threshold --column pass ${flags}`;
    expect(hilo(line, "pass,fail\n3,1\n6,30\n").stdout).toBe(`${cost}\n`);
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
    [`1${"0".repeat(99)}1`, /too large: .*10\^100/],
    ["tree 1e999999999", /too large/],
    ["1e15 --method budget", /10\^14/],
    ["1e20 --objective average", /ends by 10\^14$/m],
    ["1e15 --objective average", /ends by 10\^14$/m],
    ["10 --objective average --method quadratic", /average/],
    ["10 --objective best", /Allowed choices/],
    ["--prices - --weights odds", /needs --objective average/],
    ["9^999", /too large/],
    ["10 --method fast", /Allowed choices/],
    ["10 --jsn", /Did you mean --json/],
    ["10 --column a", /needs --prices/],
    ["10 --max-memory lots", /amount of memory/],
    ["2000 --method cubic --max-memory 1MB", /--max-memory \(1,000,000 bytes\)/],
    ["builds.csv", /not a game: .* --prices FILE/],
    ["run 10 test {} -lt 7", /then -- and the test/],
    ["play 10 --secret none", /only under the threshold rules/],
    ["10 tree", /one command and one game/],
    ["--prices missing.csv", /missing\.csv: there is no such file/],
    ["--prices .", /folder/],
    ["--rules threshold tree 4", /options go after the command/],
    ["tree 10 --depth 0", /--depth .* 1 or more/],
    ["tree 10 --depth 1.5", /--depth must be a whole number/],
    ["play 10 --secret 11", /from 1 to 10; got 11/],
    ["play --prices -", /put the prices in a file/],
    ["series", /missing required argument/],
    ["series 10 --method ladder", /unknown option '--method'/],
    ["series 1e9 --sum --max-memory 1kB", /--max-memory/],
    ["10 --last-fails", /needs --rules threshold/],
    ["series 1e15", /n must be/],
    ["tree 10 --format svg", /Allowed choices/],
    ["play 10 --secret 3 --log a.log", /cannot be used with/],
    ["run 10", /then -- and the test/],
    ["run 10 ./test.sh", /then -- and the test/],
    ["run 10 20 -- true", /give one game/],
    ["run -- true", /give one game/],
    ["run 10 --rules guess -- true", /only the threshold rules/],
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

  test.each(["TypeError", "RangeError"])("a %s that is a bug of ours is status 1", (type) => {
    const bug = save("bug.cjs", `Number.isInteger = () => { throw new ${type}("a bug"); };`);
    const result = hilo("series 10", "", ["--require", bug]);
    expect(result).toEqual({ stdout: "", stderr: "hilo: a bug\n", status: 1 });
  });
});

describe("games past 2^53", () => {
  test.each([
    ["1e18", "53960757718747709498"],
    ["2^64", "1072298988074824630333"],
    ["18446744073709551616 --rules threshold", "1090107866684223127617"],
  ])("%s costs %s", (game, cost) => {
    expect(hilo(game)).toEqual(printed(`${cost}\n`));
  });

  test("JSON has a string only where a number would round", () => {
    const fields = JSON.parse(hilo("1e15 --json").stdout);
    expect(fields).toMatchObject({ from: 1, to: 1e15, cost: "44371796927053874" });
    const tree = JSON.parse(hilo("tree 1e18 --depth 1 --format json").stdout);
    expect(tree).toMatchObject({ from: 1, to: `${10n ** 18n}`, cost: "53960757718747709498" });
  });

  test("play takes a secret that no number holds", () => {
    const { stdout } = hilo("play 1e18 --secret 9007199254740993");
    expect(stdout).toMatch(
      /secret is 9007199254740993\. Spent \d+ of at most 53960757718747709498/,
    );
  });

  test("play says that a guess after a skip is not proved best", () => {
    const { stdout } = hilo("play 1e18 --rules threshold", "skip\npass\nquit\n");
    expect(stdout.split("? ").map((turn) => turn.includes("not proved best"))).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });
});

describe("--objective average", () => {
  const average = ["--prices", "-", "--rules", "threshold", "--objective", "average"];

  test("is not rounded to the prices' decimals", () => {
    expect(hilo(average, "0.1 0.1")).toEqual(printed("0.166666666666667\n"));
    expect(JSON.parse(hilo([...average, "--json"], "1 1 1").stdout)).toMatchObject({
      objective: "average",
      cost: 2,
    });
  });

  test("gives none fails the mean of the weights", () => {
    // The weights are 6, 0 and 3. Guess 1 finds the first, and the others need both guesses.
    const flags = ["--column", "price", "--weights", "odds"];
    expect(hilo([...average, ...flags], "price,odds\n3,6\n6,0\n")).toEqual(printed("5\n"));
  });

  test("promises no most", () => {
    const { stdout } = hilo(["play", ...average, "--secret", "none"], "1 2");
    expect(stdout).toMatch(/^1\.\.2: spent 0, 2\.333 more on average\n/);
    expect(stdout).toMatch(/Spent 3; the average is 2\.333\.\n$/);
    expect(hilo(["tree", ...average], "1 2").stdout).toMatch(/^1\.\.2: guess 1, average 2\.333\n/);
  });
});

describe("hilo compare", () => {
  const halfCached = `${"1\n".repeat(100)}${"30\n".repeat(100)}`;

  test("shows the best worst case and the best average", () => {
    const { stdout } = hilo("compare --prices - --rules threshold", halfCached);
    expect(stdout).toMatch(
      /^best worst case +210 .*\nbest average +\d+ +105\.8\nplain bisection +211 /m,
    );
  });

  test("--json has the figures in full", () => {
    const { stdout } = hilo("compare --prices - --rules threshold --json", halfCached);
    expect(JSON.parse(stdout).bestAverage.average).toBeCloseTo(21273 / 201, 11);
  });

  test("weighs the averages by --weights, and names the fields of each strategy", () => {
    // The secret is surely the last. To guess it at once is free, and bisection pays 9 + 2.
    const flags = "--column price --weights odds --method cubic --json";
    const { stdout } = hilo(`compare --prices - ${flags}`, "price,odds\n1,0\n9,0\n2,0\n4,1\n");
    expect(JSON.parse(stdout)).toEqual({
      bestWorst: { worst: 3, average: expect.any(Number) },
      bestAverage: { worst: expect.any(Number), average: 0 },
      bisection: { worst: 11, average: 11 },
    });
  });

  test("leaves out what is too large, and says why", () => {
    expect(hilo("compare 1e18").stdout).toMatch(/53960757718747709498 +-\n.*Left out: .* 10\^14/s);
    expect(JSON.parse(hilo("compare 1e18 --json").stdout)).toMatchObject({
      bestWorst: { worst: "53960757718747709498" },
      bestAverage: { omitted: expect.stringContaining("10^14") },
    });
  });
});

test.each([
  [0, 5, 36, "░░░░░░░░░░ 0%"],
  [0.25, 10, 36, "██░░░░░░░░ 25%, about 30 s left"],
  [0.5, 600, 30, "██░░ 50%, about 10 min left"],
  [0.01, 3600, 28, "░░ 1%, about 4 days left"],
  [0.5, 600, 10, " 50%, abo"],
])("the progress bar at %d after %d s, in %d columns", (fraction, seconds, columns, line) => {
  expect(progressLine(fraction, seconds, columns)).toBe(line);
});

test.each(["--help", "run --help", "play --help"])(
  "%s groups the flags, main ones first",
  (line) => {
    const groups =
      /\nOptions:\n.*--prices.*\nReading a price file:\n.*--column.*\nMethods:\n.*--backend/s;
    expect(hilo(line).stdout).toMatch(groups);
  },
);
