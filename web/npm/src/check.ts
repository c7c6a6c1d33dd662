// JavaScript lets any value through, and WebAssembly would read a wrong one as something else.

function typeOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1).toLowerCase();
}

export function mistyped(what: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${wanted}, but it is of type ${typeOf(value)}`);
}

export function text(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  throw mistyped(what, "a string", value);
}

export function optionalText(value: unknown, what: string): string | undefined {
  return value === undefined || value === null ? undefined : text(value, what);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** A call's last arguments: its options, if any, and whatever was wrongly put after them. */
export type Last<Options> = [options?: Options];

const NO_OPTIONS = {};

/** The options, which must come last and have only `known` keys. */
export function options<Options extends object>(
  last: Last<Options>,
  known: readonly (keyof Options & string)[],
): Options {
  if (last.length > 1) throw new TypeError("there are too many arguments; the options come last");
  const given = last[0];
  if (given === undefined) return NO_OPTIONS as Options;
  if (!isObject(given)) throw mistyped("the options", `an object of ${known.join(", ")}`, given);
  for (const key in given) {
    if (!(known as readonly string[]).includes(key)) {
      throw new TypeError(`there is no option "${key}" here, only ${known.join(", ")}`);
    }
  }
  return given;
}

/** A whole number from 0 that WebAssembly can hold. */
export function whole(value: unknown, what: string, limit = 2 ** 32): number {
  if (typeof value !== "number") throw mistyped(what, "a whole number", value);
  if (Number.isInteger(value) && value >= 0 && value < limit) return value;
  throw new RangeError(`${what} must be a whole number from 0 to ${limit - 1}, but it is ${value}`);
}

export function optionalFunction<Given>(value: Given | null, what: string): Given | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === "function") return value;
  throw mistyped(what, "a function", value);
}
