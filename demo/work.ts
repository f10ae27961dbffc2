// Sends jobs to a worker, and follows them.

import type { Jobs, Reply, Request } from "./worker/main.js";

/** The two reasons for work to stop that are no fault. */
export const CANCELLED = new Error("the user cancelled the work");
const REPLACED = new Error("newer work replaced it");

export interface Task {
  /** What is running, in the user's words. */
  title: string;
  progress: number;
  reject(reason: Error): void;
}

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

export class Work {
  readonly #tasks = new Map<MessagePort, Task>();
  #worker: Worker | undefined;

  /** `onChange` receives the oldest task that is still running. */
  constructor(private readonly onChange: (task: Task | undefined) => void) {}

  get busy(): boolean {
    return this.#tasks.size > 0;
  }

  ask<Job extends keyof Jobs>(title: string, job: Job, input: Input<Job>): Promise<Output<Job>> {
    const { port1, port2 } = new MessageChannel();
    return new Promise<Output<Job>>((resolve, reject) => {
      const task = { title, progress: 0, reject };
      port1.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ("result" in data) resolve(data.result as Output<Job>);
        else if ("error" in data) reject(new Error(data.error));
        else task.progress = data.progress;
        this.#report();
      };
      this.#worker ??= this.#start();
      this.#worker.postMessage({ job, input } satisfies Request, [port2]);
      this.#tasks.set(port1, task);
      this.#report();
    }).finally(() => {
      port1.close();
      this.#tasks.delete(port1);
      this.#report();
    });
  }

  /** Stops every task. The worker keeps what it has solved. */
  cancel(reason = REPLACED): void {
    this.#worker?.postMessage("cancel" satisfies Request);
    for (const { reject } of this.#tasks.values()) reject(reason);
  }

  /** Ends the worker too, which stops even a job that never pauses. */
  end(reason?: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.cancel(reason);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onerror = (): void => this.end(new Error("The solver has stopped. Reload the page."));
    return worker;
  }

  #report(): void {
    this.onChange(this.#tasks.values().next().value);
  }
}

/** Runs an action, and says in a note why it did not finish. Each note has its words for a cancel. */
export async function attempt(note: HTMLElement, action: () => Promise<unknown>): Promise<void> {
  note.textContent = "";
  note.classList.remove("error");
  try {
    await action();
  } catch (error) {
    if (error === REPLACED) return;
    note.textContent = error === CANCELLED ? `${note.dataset.cancelled}` : (error as Error).message;
    note.classList.toggle("error", error !== CANCELLED);
  }
}
