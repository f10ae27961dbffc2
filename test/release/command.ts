// What programs may rely on in a release's command.

import { spawnSync } from "node:child_process";

const BUILDS = "commit,minutes\nant,8\nbee,24.5\n1234567,12\ndog,6\n";
const bisect = "--prices - --rules threshold";

const WEIGHTED = "commit,minutes,lines\nant,8,1\nbee,24,0\ncat,12,30\ndog,6,2\neel,9,5\n";
const weighted = "--prices - --column minutes --weights lines";

const TWO_PRICES = "commit,pass,fail\nant,8,1\nbee,24,30\ncat,12,2\ndog,6,40\neel,9,5\n";
const twoPrices = `${bisect} --column pass --fail-column fail`;

/** Guess 700 is the first to fail, and `skipped` cannot be tested. */
const runOf = (game, skipped) =>
  `run ${game} -- node -e process.exit({}==${skipped}?125:+({}>=700))`;

const commandLines = [
  ...["2000", "1e14", "10^6", "2**20", "1,001..1,008", "0..1_000 --rules threshold"],
  "10 --json",
  "1e12 --json --backend js --max-memory 1MiB",
  "100 --json --method cubic",
  "1e15..1000000000000003 --json --method quadratic",
  ...["tree 10", "tree 1e12 --depth 3", "tree 6 --rules threshold"],
  ...["play 100 --secret 42", "play 1e9 --secret 1e9", "play 9 --rules threshold --secret none"],
  ...["series 12", "series 200000 --sum", "series 3.3e7 --sum --backend js"],
  ["play 10", "undo\nwhat\nL\nu\n Higher \nlower\nl\nright\n"],
  ["play 20 --rules threshold", "p\nwhat\nu\nf\nfail\npass\np\np\np\n"],
  ["play 10", "q\n"],
  ["play 10", "h\n"],
  ...["8, 24, 12, 6", "0.1 0.2", "[8.5, 24]", "a;1,5\nb;2,25\n", "$8\n\n$24\n", BUILDS].map(
    (file) => [bisect, file],
  ),
  [`${bisect} --json`, BUILDS],
  [`tree ${bisect}`, BUILDS],
  [`play ${bisect} --secret 1234567`, BUILDS],
  [`play ${bisect} --secret 4`, BUILDS],
  ["tree --prices - --column time", "load,time\n2,8\n4,24\n8,12"],
  ...["", "0", "-1", "1.5", "9^999", "10 --method fast", "10 --column a", "10 tree", "series"],
  ...["2000 --method cubic --max-memory 1MB", "--prices missing.csv", "play 10 --secret 11"],
  ["--prices -", "a,1\nb,\nc,3"],
  ["--prices -", "1\n-2"],

  ...["1e18 --json", "1e100", "tree 1e20 --depth 2 --format json", "play 1e16 --secret 1e16"],
  ...["100 --objective average --json", "tree 9 --objective average", "1e16 --objective average"],
  "play 50 --objective average --rules threshold --secret 7",
  ...["10", "1000 --rules threshold --json", "1e7", "1e30 --json", "5..5"].map(
    (game) => `compare ${game}`,
  ),
  ...[`compare ${bisect}`, `compare ${bisect} --json`].map((line) => [line, BUILDS]),
  [`compare ${weighted} --rules threshold`, WEIGHTED],
  [`play ${weighted} --objective average --rules threshold --secret dog`, WEIGHTED],
  [`tree ${weighted} --objective average`, WEIGHTED],
  ...["json", "dot", "mermaid"].flatMap((format) => [
    `tree 10 --depth 2 --format ${format}`,
    [`tree ${bisect} --format ${format}`, BUILDS],
  ]),
  ...[runOf("690..710", 0), runOf("690..710", 700), runOf("600..699 --objective average", 699)],
  [`run --prices - -- node -e process.exit({bee:125,dog:1}['{}'])`, BUILDS],
  ...["run 10", "run 10 --rules guess -- node", "run 10 -- node -e process.exit(126)"],
  ...["20", "1000", "1e8", "1e20", "1e20..100000000000000000030", "40 --objective average"].flatMap(
    (game) =>
      ["s\nf\np\np\nf\nq\n", "f\ns\np\nu\nf\np\nq\n"].map((answers) => [
        `play ${game} --rules threshold`,
        answers,
      ]),
  ),
  ["play 3 --rules threshold", "s\np\nf\n"],

  ...["--json", "--objective average", "--last-fails"].map((flags) => [
    `${twoPrices} ${flags}`,
    TWO_PRICES,
  ]),
  ...[
    "tree",
    "tree --format json",
    "compare",
    "play --secret cat",
    "play --find-fix --secret bee",
  ].map((command) => [`${command} ${twoPrices}`, TWO_PRICES]),
  ["--prices - --column pass --fail-column fail", TWO_PRICES],
  ...["300 --json --method sweep", "500 --json --method pruned --objective average"],
  ...[
    "Commit ID,2024\na1f3,8\nb27c,24",
    "2026-03-01,24\n2026-02-27,8\n",
    "a,8\nb,24\nTotal,32",
  ].map((file) => [bisect, file]),
];

/** The method that auto names may change, and so may the size up to which averages are compared. */
function outputOf(line, { status, stdout }) {
  const output = line.includes("--method") ? stdout : stdout.replace(/(?<="method":)"\w+"/, "…");
  return `${status}: ${output.replace(/(?<=the best average )takes.+? guesses/, "…")}`;
}

/** For each command line, its exit status and standard output, and then its standard error. */
export const COMMANDS = Object.fromEntries(
  commandLines.flatMap((entry) => {
    const [line, input = ""] = [entry].flat();
    const name = `hilo ${line}${input && ` < ${JSON.stringify(input)}`}`;
    let result = null;
    const run = ({ main }) => {
      const args = [main, ...line.split(" ").filter(Boolean)];
      result ??= spawnSync(process.execPath, args, { input, encoding: "utf8" });
      return result;
    };
    return [
      [name, (build) => outputOf(line, run(build))],
      [`standard error of ${name}`, (build) => run(build).stderr],
    ];
  }),
);
