// How to wait for the event loop. No one way lets timers and I/O run on every host.

/** workerd delivers messages ahead of every timer, and jsdom has none. */
export function waitsByTimer(): boolean {
  const inWorkerd = globalThis.navigator?.userAgent === "Cloudflare-Workers";
  return inWorkerd || typeof MessageChannel === "undefined";
}

/** Calls back once the host has had a chance to run its timers and I/O. */
export function inNextTask(callback: () => void): void {
  if (waitsByTimer()) afterTimer(callback);
  else if ("Bun" in globalThis)
    setImmediate(callback); // Bun delivers messages in long bursts
  else afterMessage(callback);
}

/** Browsers neither delay nor throttle a message, and a test's fake timers leave it alone. */
function afterMessage(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}

let lastWait: number | undefined;

function afterTimer(callback: () => void): void {
  // While the clock stands still no other timer falls due, so then wait until it has moved.
  const now = performance.now();
  const delay = now === lastWait ? 1 : 0;
  lastWait = now;
  try {
    setTimeout(callback, delay);
  } catch {
    // workerd forbids timers and I/O while a Worker starts, so there is nothing to wait for.
    Promise.resolve().then(callback);
  }
}
