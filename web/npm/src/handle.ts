/**
 * Holds a value that lives in WebAssembly. Using a freed one would throw from inside, which leaks
 * the stack that all values share, so it is refused here.
 * @internal
 */
export class Handle<Inner extends { free(): void }> {
  #inner: Inner | undefined;

  constructor(
    inner: Inner,
    private readonly what: string,
  ) {
    this.#inner = inner;
  }

  get live(): Inner {
    if (this.#inner) return this.#inner;
    throw new Error(`this ${this.what} has been freed`);
  }

  free(): void {
    this.#inner?.free();
    this.#inner = undefined;
  }
}
