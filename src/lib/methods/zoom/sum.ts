// Exact sums of products, up to 2^100, in two numbers. BigInt would take most of the search's time.

/** To add one of these and take it away again rounds to a multiple of 2^24, or of 2^48. */
const ROUND_24 = 1.5 * 2 ** 76;
const ROUND_48 = 1.5 * 2 ** 100;

/**
 * The integer `high + low`. `high` is a multiple of 2^48, and each product adds less than 2^48 to
 * `low`, so in a sum of a few terms neither is ever rounded.
 */
export class Sum {
  high = 0;
  low = 0;

  /** Long multiplication in base 2^24, for integers with |x| < 2^47 and |y| < 2^53. */
  addProduct(x: number, y: number): void {
    const xHigh = x + ROUND_24 - ROUND_24;
    const yHigh = y + ROUND_24 - ROUND_24;
    const middle = xHigh * (y - yHigh) + (x - xHigh) * yHigh;
    const carry = middle + ROUND_48 - ROUND_48;
    this.high += xHigh * yHigh + carry;
    this.low += middle - carry + (x - xHigh) * (y - yHigh);
  }

  /** Writes `high` and then `low`, which is first brought within 2^47 for the sums to come. */
  store(cells: Float64Array, index: number): void {
    const carry = this.low + ROUND_48 - ROUND_48;
    cells[index] = this.high + carry;
    cells[index + 1] = this.low - carry;
  }
}
