// What a release's reader makes of each text in texts.jsonl, under the settings beside it.

import { readFileSync } from "node:fs";

const texts = readFileSync("test/release/texts.jsonl", "utf8").trim().split("\n");

const doubtOf = ({ message, setting, choices = [] }) => [
  message,
  ...(setting ? [setting, ...choices.map(({ value }) => value)] : []),
];

function readingOf({ readPrices }, text, settings) {
  try {
    const { warnings, ...list } = readPrices(text, settings);
    return JSON.parse(JSON.stringify({ ...list, warnings: warnings.map(doubtOf) }));
  } catch (error) {
    return { refused: doubtOf(error) };
  }
}

export const READINGS = Object.fromEntries(
  texts.map((line) => [`reading ${line}`, ({ reader }) => readingOf(reader, ...JSON.parse(line))]),
);
