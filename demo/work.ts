// Sends work to the worker, and shows its progress. Cancelling ends the worker.

import type { Game } from "hilo-solver";
import type { Results } from "../bench/portable.js";
import { byId } from "./dom.js";
import type { Reply, Request, Solved } from "./worker.js";

export class Cancelled extends Error {}

const pending = new Map<MessagePort, (error: Error) => void>();
let worker: Worker | undefined;

export function solveInWorker(game: Game): Promise<Solved> {
  return send({ game });
}

export function raceInWorker(): Promise<Results> {
  return send("race");
}

export function cancel(): void {
  if (pending.size > 0) stop(new Cancelled());
}

async function send<T>(request: Request): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  const progress = byId<HTMLProgressElement>("progress");
  progress.value = 0;
  byId("busy").hidden = false;
  try {
    return await new Promise((resolve, reject) => {
      pending.set(port1, reject);
      port1.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ("progress" in data) progress.value = data.progress;
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data.result as T);
      };
      worker ??= start();
      worker.postMessage(request, [port2]);
    });
  } finally {
    port1.close();
    pending.delete(port1);
    byId("busy").hidden = pending.size === 0;
  }
}

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onerror = (): void => stop(new Error("the worker could not start: reload the page"));
  return started;
}

function stop(reason: Error): void {
  worker?.terminate();
  worker = undefined;
  for (const reject of pending.values()) reject(reason);
}
