// The queue of turns, on made-up jobs and a made-up clock. test/package/ tries the real hosts.

import { AsyncLocalStorage } from "node:async_hooks";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { finishInTurns } from "../../src/lib/runtime/turns.js";

let clock = 0;
let log = "";

beforeEach(() => {
  clock = 0;
  log = "";
  vi.spyOn(performance, "now").mockImplementation(() => clock);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Logs its name at each slice, and a full stop when it is cleared up before its end. */
function* job(name, slices, ms = 1) {
  let slice = 0;
  try {
    while (true) {
      log += name;
      clock += ms;
      if (++slice === slices) return name;
      yield slice / slices;
    }
  } finally {
    if (slice < slices) log += ".";
  }
}

function unsupported() {
  throw new Error("not supported");
}

const start = (job, controls = {}) => finishInTurns(job, controls);

/** Logs a bar at each return to the event loop, until `promise` settles. */
async function watch(promise) {
  const mark = () => {
    log += "|";
    marker = setImmediate(mark);
  };
  let marker = setImmediate(mark);
  await promise.finally(() => clearImmediate(marker));
  return log.split("|").filter(Boolean);
}

test("overlapping calls go round, one turn for each return to the event loop", async () => {
  const all = Promise.all([start(job("a", 6, 4)), start(job("b", 9, 4)), start(job("c", 3, 4))]);
  expect(await watch(all)).toEqual(["aaa", "bbb", "ccc", "aaa", "bbb", "bbb"]);
  expect(await all).toEqual(["a", "b", "c"]);
});

test("short jobs share a turn, but none starts in its second half", async () => {
  const all = Promise.all([..."abcde"].map((name) => start(job(name, 3))));
  expect(await watch(all)).toEqual(["aaabbb", "cccddd", "eee"]);
});

test("turns end under a frozen clock", async () => {
  const turns = await watch(start(job("a", 150, 0)));
  expect(turns.map(({ length }) => length)).toEqual([64, 64, 22]);
});

test("an abort does not wait for its place in the queue, and clears up the job", async () => {
  const controller = new AbortController();
  const calls = [
    start(job("a", 9, 10), { signal: controller.signal }).catch((reason) => {
      log += reason;
    }),
    start(job("b", 1, 10), { onProgress: () => controller.abort("!") }),
    ...[..."cde"].map((name) => start(job(name, 1, 10))),
  ];
  expect(await watch(Promise.all(calls))).toEqual(["a", "b", "c.!", "d", "e"]);
});

test("an aborted call does no work", async () => {
  await expect(start(job("a", 1), { signal: AbortSignal.abort("late") })).rejects.toBe("late");
  expect(log).toBe("");
});

test("a signal with no reason rejects with an AbortError", async () => {
  const error = await start(job("a", 1), { signal: { aborted: true } }).catch((error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error.name).toBe("AbortError");
  await expect(start(job("a", 1), { signal: AbortSignal.abort(null) })).rejects.toBe(null);
});

test("a job that throws, or whose onProgress does, leaves the others to finish", async () => {
  const fail = () => {
    throw "mine";
  };
  const endings = await Promise.allSettled([
    start({ next: fail, throw: fail }),
    start(job("b", 30), { onProgress: fail }),
    start(job("c", 30)),
  ]);
  expect(endings.map(({ reason, value }) => reason ?? value)).toEqual(["mine", "mine", "c"]);
});

test("onProgress runs in the async context of its own call", async () => {
  const context = new AsyncLocalStorage();
  const seen = [];
  const onProgress = () => seen.push(context.getStore());
  await Promise.all(
    [..."ab"].map((name) => context.run(name, start, job(name, 20), { onProgress })),
  );
  expect(seen.join("")).toBe("abab");
});

test("each turn closes both ports of its channel", async () => {
  const close = vi.spyOn(MessagePort.prototype, "close");
  await start(job("a", 30));
  expect(new Set(close.mock.contexts).size).toBe(6);
});

test("fake timers do not hold up a call", async () => {
  vi.useFakeTimers();
  expect(await start(job("a", 200))).toBe("a");
});

test.each([
  ["jsdom", "setTimeout", "MessageChannel", undefined],
  ["Next's edge runtime", "setTimeout", "MessageChannel", unsupported],
  ["workerd", "setTimeout", "navigator", { userAgent: "Cloudflare-Workers" }],
  ["Bun", "setImmediate", "Bun", {}],
])("in %s, calls that start together share one %s", async (_, way, name, value) => {
  vi.stubGlobal(name, value);
  const wait = vi.spyOn(globalThis, way);
  const all = Promise.all([start(job("a", 15)), start(job("b", 15))]);
  expect(wait).toHaveBeenCalledTimes(1);
  expect(await all).toEqual(["a", "b"]);
});

test("a timer has a delay only when the clock has stood still since the last", async () => {
  vi.stubGlobal("MessageChannel", undefined);
  const wait = vi.spyOn(globalThis, "setTimeout");
  await start(job("a", 30));
  await start(job("b", 150, 0));
  expect(wait.mock.calls.slice(1).map(([, delay]) => delay)).toEqual([0, 0, 0, 1, 1]);
});

test("where turns wait by timer, a timer that is lost holds up no later call", async () => {
  vi.stubGlobal("MessageChannel", undefined);
  vi.useFakeTimers();
  start(job("a", 1));
  vi.useRealTimers();
  await new Promise(setImmediate);
  expect(await start(job("b", 1))).toBe("b");
  expect(log).toBe("b");
});
