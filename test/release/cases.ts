// Each case is a function of a build: its library, its reader, and the path of its command. Cases
// may be added, but a record never changes.

import { COMMANDS } from "./command.js";
import { CALLS, GAMES } from "./library.js";
import { LOGS } from "./logs.js";
import { READINGS } from "./readings.js";
import { SEARCHES } from "./searches.js";

export const CASES = { ...GAMES, ...CALLS, ...SEARCHES, ...COMMANDS, ...LOGS, ...READINGS };
