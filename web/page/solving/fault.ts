import { DdzError } from "../ddz.js";

/** A `DdzError` as plain data, since an error loses its own fields on the way from a worker. */
export type Fault = Pick<DdzError, "kind" | "place" | "messages">;

export type Attempt<Value> =
  { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

/** What `work` gives, or why the library refuses it. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof DdzError)) throw error;
    return { fault: { kind: error.kind, place: error.place, messages: error.messages } };
  }
}
