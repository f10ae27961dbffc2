// The little that the command and the page share with the library beyond its public entry, so that
// they need no copy of it. The package does not export this.

export { type Amount, listFor, type Prices, paymentFor, totalPaid } from "./game/payment.js";
export { limitOf, type Refusal } from "./game/refusal.js";
export { SIDES } from "./game/sides.js";
export { METHOD_NAMES } from "./methods/index.js";
export { ANSWERS } from "./search/known.js";
export { Position } from "./search/position.js";
