// What a search pays beside git bisect and beside simple rules, and how long a pick takes.

import { solve } from "hilo-solver";
import { seededRandom } from "../../src/tools/race/shapes.js";
import { summarise } from "../../src/tools/race/timing.js";
import { mergingHistory, Repository, straightHistory } from "../git.js";
import { CACHED, cachedFirst, halving, mostBits, paymentsUnder, type Tariff } from "../rules.js";
import type { ResultTable, Row } from "../suite.js";

/** Each takes a run of git and three of hilo, so they are few, and evenly spread. */
const SECRETS = 20;

const LARGE = 100_000;

const RIVALS = { "cached commits first": cachedFirst, "most bits for the price": mostBits };

const BY_GIT = "git bisect run ../try.sh";
const BY_HILO = "hilo bisect --prices ../prices.csv -- ../try.sh";

export function* bisect(sizes?: number[]): Iterable<ResultTable> {
  for (const size of sizes ?? [1000]) {
    if (size < 100 || size > 3000) throw new RangeError("it takes 100 to 3,000 commits");
    yield inRepository(new Repository(mergingHistory(size)), besideGit);
    yield besideRules(size);
  }
  if (!sizes) yield inRepository(new Repository(mergingHistory(LARGE)), picking);
}

function inRepository(repository: Repository, use: (one: Repository) => ResultTable): ResultTable {
  try {
    return use(repository);
  } finally {
    repository.remove();
  }
}

function pricesOf(size: number): Record<"equal" | "cached" | "varied", number[]> {
  const random = seededRandom(1);
  const list = (priceOf: () => number): number[] => Array.from({ length: size + 1 }, priceOf);
  return {
    equal: list(() => 30),
    cached: list(() => (random() < 0.1 ? CACHED : 30)),
    varied: list(() => 5 + Math.floor(random() * 56)),
  };
}

function besideGit(repository: Repository): ResultTable {
  const { history } = repository;
  const size = history.length - 1;
  const { equal, cached, varied } = pricesOf(size);
  const secrets = Array.from({ length: SECRETS }, (_, at) =>
    Math.ceil(((at + 0.5) * size) / SECRETS),
  );
  const byGit = secrets.flatMap((secret) => triedBy(repository, BY_GIT, secret));

  const rows = Object.entries({
    equal,
    "a tenth 1, others 30": cached,
    "from 5 to 60": varied,
  }).map(([name, prices]) => {
    savePrices(repository, prices);
    const byHilo = secrets.flatMap((secret) => triedBy(repository, BY_HILO, secret));
    const shareOf = (paid: number): string => (paid / sumAt(prices, byGit)).toFixed(2);
    const row: Row = { prices: name, hilo: shareOf(sumAt(prices, byHilo)) };
    for (const [rival, rule] of Object.entries(RIVALS)) {
      row[rival] = shareOf(sumAt(paymentsUnder(rule, history, { prices }), secrets));
    }
    return row;
  });

  const version = repository.sh("git --version").trim();
  return { title: `The share of git's cost, on ${size} commits with merges (${version})`, rows };
}

/** On a straight history hilo's picks are the library's, so every secret can be counted. */
function besideRules(size: number): ResultTable {
  const { cached, varied } = pricesOf(size);
  const tariffs: Record<string, Tariff> = {
    "a tenth 1, others 30": { prices: cached },
    "from 5 to 60": { prices: varied },
    "a pass 2, a fail 30": { prices: varied.map(() => 2), failPrice: 30 },
  };
  const rows = Object.entries(tariffs).flatMap(([name, tariff]) => {
    const pass = tariff.prices.slice(1, -1);
    const prices = { pass, fail: pass.map((price) => tariff.failPrice ?? price) };
    const costOf = (objective: "average" | "worst"): number =>
      solve({ prices, rules: "threshold", objective }).cost;
    const average: Row = { prices: name, objective: "average", hilo: costOf("average").toFixed(1) };
    const worst: Row = { prices: name, objective: "worst", hilo: costOf("worst") };
    for (const [rival, rule] of Object.entries({ halving, ...RIVALS })) {
      const payments = paymentsUnder(rule, straightHistory(size), tariff).slice(1);
      average[rival] = (payments.reduce((a, b) => a + b) / size).toFixed(1);
      worst[rival] = Math.max(...payments);
    }
    return [average, worst];
  });
  return { title: `The cost over every secret, on ${size} commits with no merges`, rows };
}

function picking(repository: Repository): ResultTable {
  savePrices(repository, pricesOf(LARGE).varied);
  // The state that a plain start leaves, but without git's own slow pick among so many merges.
  repository.sh("git bisect start --first-parent main v1.0; rm .git/BISECT_FIRST_PARENT");
  repository.save(
    "memory.cjs",
    'process.on("exit", () => console.log(process.resourceUsage().maxRSS))',
  );
  const rows = Object.entries({ equal: "", "from a file": "--prices ../prices.csv" }).map(
    ([prices, flags]) => {
      let kibibytes = 0;
      const times = [1, 2, 3].map(() => {
        const start = performance.now();
        const printed = repository.sh(
          `NODE_OPTIONS="--require ../memory.cjs" hilo bisect ${flags}`,
        );
        kibibytes = Math.max(kibibytes, Number(printed.trim().split("\n").at(-1)));
        return performance.now() - start;
      });
      return {
        prices,
        time: summarise(times),
        "peak memory, MB": Math.round((kibibytes * 1024) / 1e6),
      };
    },
  );
  return { title: `Picking one of ${LARGE} commits with merges`, rows };
}

/** The commits that a search tests. It must name the secret. */
function triedBy(repository: Repository, command: string, secret: number): number[] {
  repository.plant(secret);
  const report = repository.sh(`git bisect start --no-checkout main v1.0; ${command}`);
  if (!report.includes(`${repository.hashes[secret]} is the first`)) throw new Error(report);
  return repository.tried();
}

function savePrices(repository: Repository, prices: number[]): void {
  const rows = repository.hashes.map((hash, k) => `${hash},${prices[k]}\n`);
  repository.save("prices.csv", `commit,minutes\n${rows.join("")}`);
}

const sumAt = (values: number[], places: number[]): number =>
  places.reduce((sum, place) => sum + values[place], 0);
