// All solving happens in a worker, so that no hand can freeze the page.
import { load } from "../ddz.js";
import { contest } from "./contest.js";
import { hand } from "./hand.js";
import { table } from "./table.js";

const jobs = { contest, hand, table };
export type Jobs = typeof jobs;

/** The first message is the module's bytes. */
let ready: Promise<void> | undefined;

/** Posts each part of the answer, and then `null`. */
function answer([job, question]: [keyof Jobs, never]): void {
  jobs[job](question, (part: object) => postMessage(part));
  postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent) => {
  if (ready) ready.then(() => answer(JSON.parse(data))).catch(reportError);
  else ready = load((imports) => WebAssembly.instantiate(data as ArrayBuffer, imports));
});
