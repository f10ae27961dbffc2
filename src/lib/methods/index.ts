import { budget } from "./budget/driver.js";
import { cubic } from "./cubic/driver.js";
import { ladder } from "./ladder/driver.js";
import type { Driver, GiveWay } from "./method.js";
import { pruned } from "./pruned/driver.js";
import { quadratic } from "./quadratic/driver.js";
import { sweep } from "./sweep/driver.js";

const DRIVERS = [ladder, budget, sweep, quadratic, pruned, cubic] as const;

/** How a game is solved. Every method is exact. */
export type Method = (typeof DRIVERS)[number]["name"];

export type AnyDriver = Driver<Method, GiveWay>;

export const METHODS: readonly AnyDriver[] = DRIVERS;

/** The values of the option `method`. The first is the default. */
export const METHOD_NAMES: readonly string[] = ["auto", ...METHODS.map(({ name }) => name)];
