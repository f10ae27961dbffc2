// Textbook solutions for one kind of game, under the guess rules. The races have one for any.

/** The cost of 1..n by memoised recursion. */
export function memoised(n: number): number {
  const memo = Array.from({ length: n + 2 }, () => new Array<number>(n + 2).fill(-1));
  const cost = (i: number, j: number): number => {
    if (i >= j) return 0;
    if (memo[i][j] >= 0) return memo[i][j];
    let best = Number.MAX_SAFE_INTEGER;
    for (let k = i; k <= j; k++)
      best = Math.min(best, k + Math.max(cost(i, k - 1), cost(k + 1, j)));
    memo[i][j] = best;
    return best;
  };
  return cost(1, n);
}

/**
 * The cost of any prices in O(n²): a full table, a crossing point and a monotone deque for each
 * row, and a deque for the column. Both tables lie column by column, which suits the cache best.
 */
export function twoDeques(prices: Float64Array): number {
  const n = prices.length;
  const table = new Float64Array((n + 1) * (n + 1)); // at (j + 1)(n + 1) + i, the cost of i..j
  const rowDeques = new Int32Array(n * n); // at s·n + i, slot s of row i's deque
  const fronts = new Int32Array(n);
  const ends = new Int32Array(n);
  const crossings = new Int32Array(n);
  const columnDeque = new Int32Array(n);

  for (let j = 0; j < n; j++) {
    const column = (j + 1) * (n + 1);
    rowDeques[j] = j;
    ends[j] = 1;
    crossings[j] = j;
    let columnFront = 0;
    let columnEnd = 0;

    for (let i = j - 1; i >= 0; i--) {
      let crossing = crossings[i];
      while (table[column + crossing + 1] > table[crossing * (n + 1) + i]) crossing++;
      crossings[i] = crossing;

      const ifLower = prices[j] + table[j * (n + 1) + i];
      let front = fronts[i];
      let end = ends[i];
      for (; end > front; end--) {
        const k = rowDeques[(end - 1) * n + i];
        if (prices[k] + table[k * (n + 1) + i] < ifLower) break;
      }
      rowDeques[end * n + i] = j;
      while (rowDeques[front * n + i] < crossing) front++;
      fronts[i] = front;
      ends[i] = end + 1;

      const ifHigher = prices[i] + table[column + i + 1];
      for (; columnEnd > columnFront; columnEnd--) {
        const k = columnDeque[columnEnd - 1];
        if (prices[k] + table[column + k + 1] < ifHigher) break;
      }
      columnDeque[columnEnd++] = i;
      while (columnFront < columnEnd && columnDeque[columnFront] >= crossing) columnFront++;

      const above = rowDeques[front * n + i];
      let best = prices[above] + table[above * (n + 1) + i];
      if (columnFront < columnEnd) {
        const below = columnDeque[columnFront];
        best = Math.min(best, prices[below] + table[column + below + 1]);
      }
      table[column + i] = best;
    }
  }
  return table[n * (n + 1)];
}
