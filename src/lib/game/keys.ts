// A misspelt or misplaced key would solve another game in silence, so it is an error. Any other
// extra key is ignored.

import { type Fields, isRecord } from "./check.js";
import { refusal } from "./refusal.js";

const GAME_KEYS = ["from", "to", "prices", "rules", "objective", "weights"];

export function checkSpelling(game: Fields): void {
  for (const key in game) {
    const meant = !GAME_KEYS.includes(key) && game[key] !== undefined && missingKeyNear(key, game);
    if (meant) throw refusal(TypeError, `a game has no key "${key}": did you mean ${meant}?`);
  }
}

/** Options may repeat what the game says, except for its rules: one object can serve as both. */
export function checkPlacing(options: Fields, game: unknown): void {
  const given = isRecord(game) ? game : { to: game };
  for (const key in options) {
    const inGame = key === "from" ? (given.from ?? 1) : given[key];
    if (options[key] === undefined || (options[key] === inGame && key !== "rules")) continue;
    const meant = GAME_KEYS.includes(key) ? key : missingKeyNear(key, given);
    if (!meant) continue;
    const where = `${key === meant ? "it" : meant} belongs in a game`;
    throw refusal(TypeError, `${key} is not an option: ${where}, as in solve({ ${meant}, … })`);
  }
}

function missingKeyNear(key: string, game: Fields): string | undefined {
  return GAME_KEYS.find((name) => isNear(key.toLowerCase(), name) && isMissing(name, game));
}

function isMissing(name: string, game: Fields): boolean {
  if (name === "to" && game.prices !== undefined) return false;
  if (name === "weights" && game.objective !== "average") return false;
  return game[name] === undefined;
}

/** Whether at most one letter is added, dropped, changed, or swapped with the next. */
function isNear(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const agree = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same] && agree(2, 2);
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || swapped;
}
