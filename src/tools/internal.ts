// The little that the command and the page share with the library beyond its public entry, so that
// they need no copy of it. The package does not export this.

export { type Amount, listFor, type Prices, paymentFor, totalPaid } from "../lib/game/payment.js";
export { limitOf, type Refusal } from "../lib/game/refusal.js";
export { SIDES } from "../lib/game/sides.js";
export { METHOD_NAMES } from "../lib/methods/index.js";
export { ANSWERS } from "../lib/search/known.js";
export { Position } from "../lib/search/position.js";
