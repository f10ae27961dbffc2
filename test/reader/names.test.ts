// A JSON object from names to prices, and the records that look like one.

import { expect, test } from "vitest";
import { readPrices } from "../../src/tools/reader/index.js";
import { read, stopOf } from "./read.js";

test.each([
  ['{"lint": 5, "build": 9, "test": 7}', ["lint", "build", "test"]],
  ['{"310": 5, "42": 9, "7": 7}', ["310", "42", "7"]],
  ['{"1.10": "5s", "1.9": "9s", "1.8": "PT7S"}', ["1.10", "1.9", "1.8"]],
  ['{"a\\": 1": 5, "b\\\\": 9, "__proto__": 7}', ['a": 1', "b\\", "__proto__"]],
  ['{"lint_time": 5, "build_time": 9, "test_time": 7}', ["lint_time", "build_time", "test_time"]],
  ['{"schema": 2, "host": {"os": "bsd"}, "took": {"9": 5, "8": 9, "x": 7}}', ["9", "8", "x"]],
])("%s is a table in the file's order", (text, labels) => {
  expect(read(text)).toEqual({ prices: [5, 9, 7], labels });
  expect(readPrices(text, { column: "2" })).toMatchObject({ prices: [5, 9, 7], labels });
});

test("the key above the names gives the unit", () => {
  expect(readPrices('{"minutes": {"a": 5, "b": 9}}').unit).toBe("minutes");
});

test("a name that comes again is a row again", () => {
  const list = { prices: [5, 9, 7] };
  expect(readPrices('{"a": 5, "b": 9, "a": 7}')).toMatchObject(list);
});

test.each([
  ['{"a": 5, "b": null, "c": 7}', /^item 2: the price is empty/],
  ['{"a": 5, "b": "soon", "c": 7}', /^item 2: the price "soon"/],
  ['{"a": 5, "b": 9, "total": 15}', /^item 3: this is named a total/],
  ['{"arm": {"a": 5, "b": 9}, "x86": {"a": 4, "b": 8}}', /^JSON must hold one/],
  ['{"a": 5, "b": 9, "meta": {"n": 2}}', /^JSON must hold one/],
])("%s is refused", (text, message) => expect(() => readPrices(text)).toThrow(message));

test.each([
  '{"ms": 5}',
  '{"sha": "77ab", "took": 5}',
  '{"id": 310, "took": 5}',
  '{"pr": 3, "ms": 5}',
])("%s is one record", (text) => expect(read(text).prices).toEqual([5]));

test("numbers that may be one record stop it", () => {
  const text = '{"lines": 310, "wall_ms": 5}';
  expect(stopOf(text).ways).toBe("label=1 column=lines column=wall_ms");
  expect(read(text, { label: "1" }).prices).toEqual([310, 5]);
  expect(read(text, { column: "wall_ms" }).prices).toEqual([5]);
});

test.each([
  ['{"pr": 400, "took": 5}', ["400"]],
  ['{"build": 400, "took": 5}', ["400"]],
  ['{"run": 7, "job": 2, "pr": 400, "ms": 5}', ["400"]],
  ['{"pr": 400, "job": 2, "state": "ok", "took": 5}', ["ok"]],
  ['{"run_id": 400, "run_time": 5}', ["400"]],
  ['{"took": 5, "note": null}', undefined],
])("%s is one row, as it would be in an array", (text, labels) => {
  expect(readPrices(text)).toMatchObject({ prices: [5], labels });
  expect(readPrices(text)).toEqual(readPrices(`[${text}]`));
});

test("one name with its price keeps its label", () => {
  expect(read('{"a1f3": 5}')).toEqual({ prices: [5], labels: ["a1f3"] });
});
