// The little that the tools take from the library beyond its public entry, so that they need no
// copy of it. No other file reaches into src/lib/, and the package does not export this.

export { partBetween } from "../lib/game/game.js";
export { checkGame, toInput } from "../lib/game/input.js";
export {
  type Amount,
  listFor,
  type Prices,
  paymentFor,
  type Side,
  totalPaid,
} from "../lib/game/payment.js";
export { MOST_PRICES } from "../lib/game/prices.js";
export { limitOf, type Refusal } from "../lib/game/refusal.js";
export { pricesBySide, SIDES } from "../lib/game/sides.js";
export { laneBytesFor } from "../lib/methods/frame/binding.js";
export { taskOf } from "../lib/methods/frame/task.js";
export { METHOD_NAMES } from "../lib/methods/index.js";
export { ANSWERS } from "../lib/search/known.js";
export { Position } from "../lib/search/position.js";
