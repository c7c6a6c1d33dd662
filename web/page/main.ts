// Starts the library, which the page itself needs to read cards and check moves, and then the page.
import { XzReadableStream } from "xz-decompress";

import { load } from "./ddz.js";
import { setText } from "./view/dom.js";
import { startPage } from "./view/page.js";
import { wordsFor } from "./words/index.js";

function unpackModule(): Promise<ArrayBuffer> {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (byte) => byte.charCodeAt(0));
  return new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}

async function start(): Promise<void> {
  const module = await unpackModule();
  await load((imports) => WebAssembly.instantiate(module, imports));
  startPage(module);
}

start().catch((error: unknown) => {
  setText("notice", wordsFor(undefined).noSolver);
  throw error;
});
