// The host's clock and event loop. No one way to wait lets timers and I/O run on every host.
// Next warns of a bare `MessageChannel` or `setImmediate`, so they are read from `globalThis`.

/** In milliseconds. An AudioWorklet has no `performance`. */
export function now(): number {
  return (globalThis.performance ?? Date).now();
}

/** Calls back once the host has had a chance to run its timers and I/O. Returns how it waits. */
export function inNextTask(callback: () => void): "immediate" | "message" | "timer" {
  // Bun delivers messages in long bursts.
  if ("Bun" in globalThis) {
    globalThis.setImmediate(callback);
    return "immediate";
  }
  // workerd delivers them ahead of every timer.
  if (globalThis.navigator?.userAgent !== "Cloudflare-Workers") {
    try {
      afterMessage(callback);
      return "message";
    } catch {
      // jsdom has no MessageChannel, and in Next's edge runtime it is a stub that throws.
    }
  }
  afterTimer(callback);
  return "timer";
}

/** Browsers neither delay nor throttle a message, and a test's fake timers leave it alone. */
function afterMessage(callback: () => void): void {
  const { port1, port2 } = new globalThis.MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    port2.close(); // Deno frees each port apart
    callback();
  };
  port2.postMessage(null);
}

let lastWait: number | undefined;

function afterTimer(callback: () => void): void {
  // While the clock stands still no other timer falls due, so then wait until it has moved.
  const time = now();
  const delay = time === lastWait ? 1 : 0;
  lastWait = time;
  try {
    setTimeout(callback, delay);
  } catch {
    // An AudioWorklet has no timers or I/O to wait for, nor has workerd while a Worker starts.
    Promise.resolve().then(callback);
  }
}
