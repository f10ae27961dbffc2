// A kernel lays out its arrays by moving one pointer up through linear memory. Nothing is freed
// until the next job, and nothing is zeroed: an instance may have served earlier jobs.

/** From the host: makes the first `bytes` of memory usable, or throws through the kernel. */
declare function reserve(bytes: f64): void;

/** Every allocation starts at a multiple of this, and follows the last one without a gap. */
export const ALIGNMENT: usize = 128;

// 64 bits wide, so that a request past 4 GiB is refused instead of wrapping round.
let top: u64 = 0;

/** Forgets the last job. Returns the address where the host writes `count` inputs, as f64. */
export function reset(count: i32): usize {
  top = ALIGNMENT; // address 0 means "none"
  return allocateArray<f64>(count);
}

export function allocate(bytes: u64): usize {
  const address = top;
  top += (bytes + ALIGNMENT - 1) & ~u64(ALIGNMENT - 1);
  reserve(f64(top));
  return usize(address);
}

/** The most that `allocate` can still give, within `maxMemory`. */
export function room(maxMemory: f64): u64 {
  return u64(max(maxMemory - f64(top), 0)) & ~u64(ALIGNMENT - 1);
}

export function allocateArray<T>(length: i32): usize {
  return allocate(u64(length) * sizeof<T>());
}

export function get<T>(array: usize, index: i32): T {
  return load<T>(array + usize(index) * sizeof<T>());
}

export function set<T>(array: usize, index: i32, value: T): void {
  store<T>(array + usize(index) * sizeof<T>(), value);
}
