// The page's line to its worker.
import type { Jobs } from "./worker.js";

/** How long a worker may go on with a question that no longer matters, before it is replaced. */
const PATIENCE_MS = 600;

type Question<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Answer<Job extends keyof Jobs> = Partial<Parameters<Parameters<Jobs[Job]>[1]>[0]>;

const script = URL.createObjectURL(new Blob([WORKER_SOURCE]));

/** Holds the answer to the last question alone, so that an old answer never shows. */
export class Line {
  hasFailed = false;
  #worker: Worker | undefined;
  #question = "";
  #answer = {};
  #isWorking = false;
  /** Whether the worker is still on an earlier question. */
  #isBehind = false;
  #timer: number | undefined;

  constructor(
    private readonly module: ArrayBuffer,
    private readonly onNews: () => void,
  ) {}

  get isBusy(): boolean {
    return this.#isWorking;
  }

  /** As much of the answer as has come. Asking the same again costs nothing. */
  ask<Job extends keyof Jobs>(job: Job, question: Question<Job>): Answer<Job> {
    this.#want(JSON.stringify([job, question]));
    return this.#answer;
  }

  /** Says that the last question no longer matters. */
  rest(): void {
    this.#want("");
  }

  #want(question: string): void {
    if (question === this.#question) return;
    [this.#question, this.#answer] = [question, {}];
    if (!this.#isWorking) return this.#send();
    if (this.#isBehind) return;
    this.#worker?.postMessage(null);
    this.#timer = setTimeout(() => this.#goOn(true), PATIENCE_MS);
    this.#isBehind = true;
  }

  #send(): void {
    if (!this.#question) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage(this.#question);
    [this.#isWorking, this.hasFailed] = [true, false];
  }

  #startWorker(): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data: part }: MessageEvent<object | null>) => {
      if (part === null) return this.#goOn(false);
      if (this.#isBehind) return;
      Object.assign(this.#answer, part);
      this.onNews();
    };
    worker.onerror = () => {
      this.hasFailed = true;
      this.#goOn(true);
    };
    worker.postMessage(this.module);
    return worker;
  }

  #goOn(withNewWorker: boolean): void {
    clearTimeout(this.#timer);
    if (withNewWorker && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#isWorking = false;
    if (this.#isBehind) this.#send();
    this.#isBehind = false;
    this.onNews();
  }
}
