// What `build/page.js` supplies.

declare const WORKER_SOURCE: string;

/** The WebAssembly module, packed with xz, in Base64. */
declare const PACKED_MODULE: string;
