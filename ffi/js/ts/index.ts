import { loadOnce } from "./native.js";

export {
  Engine,
  type EvenStartOptions,
  evenStart,
  type Limits,
  type Report,
  type ReviewOptions,
  type SearchOptions,
  type SolveOptions,
} from "./engine.js";
export { HexadError } from "./error.js";
export { type DiagramOptions, Game, type GameOptions } from "./game.js";
export { Move } from "./move.js";
export type * from "./names.js";
export { GameRecord, type Mark, type Warning } from "./record.js";
export { games, initiativeRolls, options, version, withOptions } from "./rules.js";
export type * from "./types.js";
export type { Verdict } from "./verdict.js";

/**
 * Loads the WebAssembly, which every other call needs. It is found beside this module, unless
 * `wasm` gives its address, its bytes or a `WebAssembly.Module`. Calling it again does no harm.
 */
export default function init(wasm?: string | object): Promise<void> {
  return loadOnce(() => wasm);
}
