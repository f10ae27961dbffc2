// A misspelt or misplaced key would solve another game, or in another way, in silence. So it is an
// error. Any other extra key is the caller's own, and is ignored.

import { type Fields, isRecord } from "./check.js";
import { refusal } from "./refusal.js";

const GAME_KEYS = ["from", "to", "prices", "rules", "objective", "weights"];

/** The options, under the first function that takes them. */
const OPTION_KEYS = {
  solve: ["method", "backend", "maxMemory"],
  solveAsync: ["signal", "onProgress"],
  search: ["trials"],
};

/** The flags of the command that change a game, and how the library says the same. */
const FLAGS = [
  { name: "lastFails", cure: "leave the last guess out, and the secret to + 1 stands for it" },
  { name: "failPrice", cure: "write prices: { pass, fail }, with a list for each answer" },
  { name: "findFix", cure: 'swap "pass" and "fail", in the answers and in prices: { pass, fail }' },
];

/** None of these is a misspelling, which spares most calls the search for one. */
const KNOWN = new Set([...GAME_KEYS, ...Object.values(OPTION_KEYS).flat()]);

export function checkGameKeys(game: Fields): void {
  for (const key in game) {
    if (game[key] === undefined || KNOWN.has(key)) continue;
    checkNoFlag(key, game[key]);
    const meant = GAME_KEYS.find((name) => isNear(key, name) && isMissing(name, game));
    if (meant) throw refusal(TypeError, `a game has no key "${key}": did you mean ${meant}?`);
  }
}

/** Options may repeat what the game says, so one object can serve as both. */
export function checkNoGameKeys(options: Fields, input: unknown): void {
  for (const key in options) {
    if (options[key] === undefined || OPTION_KEYS.solve.includes(key)) continue;
    const game = isRecord(input) ? input : { to: input };
    if (options[key] === (key === "from" ? (game.from ?? 1) : game[key])) continue;
    checkNoFlag(key, options[key]);
    const meant = GAME_KEYS.find(
      (name) => key === name || (isNear(key, name) && isMissing(name, game)),
    );
    if (!meant) continue;
    const where = `${key === meant ? "it" : meant} belongs in a game`;
    throw refusal(TypeError, `${key} is not an option: ${where}, as in solve({ ${meant}, … })`);
  }
}

/** An option that is missing must be neither misspelt nor in the game. */
export function checkOptionKeys(
  caller: keyof typeof OPTION_KEYS,
  options: Fields,
  game: unknown,
): void {
  const meantBy = (key: string, value: unknown): string | undefined =>
    value === undefined
      ? undefined
      : OPTION_KEYS[caller].find((name) => isNear(key, name) && options[name] === undefined);

  for (const key in options) {
    const meant = !KNOWN.has(key) && meantBy(key, options[key]);
    if (meant) throw refusal(TypeError, `there is no option "${key}": did you mean ${meant}?`);
  }
  if (!isRecord(game)) return;
  for (const key in game) {
    const meant = !GAME_KEYS.includes(key) && meantBy(key, game[key]);
    if (!meant || isResult(key, game)) continue;
    const where = `${key === meant ? "it" : meant} belongs in the options`;
    throw refusal(
      TypeError,
      `${key} is not part of a game: ${where}, as in ${caller}(game, { ${meant} })`,
    );
  }
}

function checkNoFlag(key: string, value: unknown): void {
  const flag = value !== false && FLAGS.find(({ name }) => isNear(key, name));
  if (flag) throw refusal(TypeError, `only the command has ${key}: here, ${flag.cure}`);
}

/** A solution says how it was solved. A posted one has no methods, so only its fields tell it. */
function isResult(key: string, game: Fields): boolean {
  return (key === "method" || key === "backend") && "cost" in game && "guess" in game;
}

function isMissing(name: string, game: Fields): boolean {
  if (name === "to" && game.prices !== undefined) return false;
  if (name === "weights" && game.objective !== "average") return false;
  return game[name] === undefined;
}

/** Whether, in any case, at most one letter is added, dropped, changed, or swapped with the next. */
function isNear(key: string, name: string): boolean {
  if (Math.abs(key.length - name.length) > 1) return false;
  const a = key.toLowerCase();
  const b = name.toLowerCase();
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const agree = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && agree(2, 2);
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || swapped;
}
