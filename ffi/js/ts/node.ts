// The entry for Node, which cannot fetch a file.

import { readFile } from "node:fs/promises";
import { loadOnce } from "./native.js";

export * from "./index.js";

export default function init(wasm?: string | object): Promise<void> {
  const given = typeof wasm === "string" && wasm.startsWith("file:") ? new URL(wasm) : wasm;
  const source = given ?? new URL("./wasm/hexad_bg.wasm", import.meta.url);
  const isFile = typeof source === "string" || source instanceof URL;
  return loadOnce(() => (isFile ? readFile(source) : source));
}
