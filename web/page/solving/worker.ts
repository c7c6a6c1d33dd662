// All solving happens in a worker, so that no hand can freeze the page.
import { load } from "../ddz.js";
import { contest } from "./contest.js";
import { hand } from "./hand.js";
import { table } from "./table.js";

const jobs = { contest, hand, table };
export type Jobs = typeof jobs;

let ready: Promise<void> | undefined;
let isWanted = false;

/** Pauses a long job, so that the page's next message can arrive. */
const isStillWanted = () => new Promise<boolean>((resume) => setTimeout(() => resume(isWanted)));

/** Posts each part of the answer, and then `null`. */
async function answer([job, question]: [keyof Jobs, never]): Promise<void> {
  await ready;
  await jobs[job](question, (part: object) => postMessage(part), isStillWanted);
  postMessage(null);
}

/** The first message is the module's bytes. Each later one is a question, or `null` to drop it. */
addEventListener("message", ({ data }: MessageEvent) => {
  isWanted = data !== null;
  if (!ready) ready = load((imports) => WebAssembly.instantiate(data as ArrayBuffer, imports));
  else if (isWanted) answer(JSON.parse(data)).catch(reportError);
});
