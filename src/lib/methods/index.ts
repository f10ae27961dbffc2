import { budget } from "./budget/driver.js";
import { cubic } from "./cubic/driver.js";
import { ladder } from "./ladder/driver.js";
import { pruned } from "./pruned/driver.js";
import { quadratic } from "./quadratic/driver.js";
import { sweep } from "./sweep/driver.js";

/** Fastest first: `auto` is the first that takes the game. */
export const METHODS = [ladder, budget, sweep, quadratic, pruned, cubic] as const;

/** How a game is solved. Every method is exact. */
export type Method = (typeof METHODS)[number]["name"];

/** The values of the option `method`. The first is the default. */
export const METHOD_NAMES: readonly string[] = ["auto", ...METHODS.map(({ name }) => name)];
