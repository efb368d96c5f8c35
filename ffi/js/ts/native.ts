// Loading the module, and calling it.

import { OutOfRange } from "./arguments.js";
import { HexadError } from "./error.js";
import { Pool } from "./pool.js";
import load, {
  __wbg_reset_state,
  current_memory,
  type Engine,
  type InitInput,
  MoveBuffer,
} from "./wasm/hexad.js";

/** All that the package keeps within the module. Nothing is lost when it is thrown away. */
class Instance {
  readonly memory = current_memory() as WebAssembly.Memory;
  readonly pool = new Pool();
  readonly moves = MoveBuffer.create();
  readonly #movesAddress = this.moves.address();
  #listed = new Uint32Array(0);
  /** No search depends on an earlier one, so all engines share one table, and none needs freeing. */
  table: { engine: Engine; mebibytes: number | undefined; users: number } | undefined;

  /** The values in `moves`. A view is emptied whenever the memory grows. */
  get listed(): Uint32Array {
    if (this.#listed.length === 0) {
      this.#listed = new Uint32Array(this.memory.buffer, this.#movesAddress);
    }
    return this.#listed;
  }
}

let instance: Instance | undefined;
let loading: Promise<void> | undefined;
/** An exception has cut Rust's code short, which may have left its stack and its locks in any state. */
let isBroken = false;
/** The calls that are under way, one within another. */
let depth = 0;

const CURE = `Pass init() the address or the bytes of "hexad/hexad.wasm". \
Under Vite 7 or older, add optimizeDeps: { exclude: ["hexad"] } to its configuration.`;

/** Loads the module once, however often it is asked to. A failed try may be repeated. */
export function loadOnce(source: () => object | string | undefined): Promise<void> {
  loading ??= (async () => {
    const input = (await source()) as InitInput | undefined;
    await (input === undefined ? load() : load({ module_or_path: input }));
    instance = new Instance();
  })().catch((cause: unknown) => {
    loading = undefined;
    throw new Error(`hexad's WebAssembly could not be loaded (${cause}). ${CURE}`, { cause });
  });
  return loading;
}

function ready(): Instance {
  if (!instance) throw new Error("hexad is not loaded yet: call `await init()` first");
  if (!isBroken) return instance;
  if (depth > 0) throw new Error("an earlier exception has ended this call of hexad");
  __wbg_reset_state();
  instance = new Instance();
  isBroken = false;
  return instance;
}

/** Whether JavaScript's engine threw it, and so perhaps in the middle of Rust's code. */
function mayHaveInterrupted(thrown: unknown): boolean {
  if (thrown instanceof RangeError) return !(thrown instanceof OutOfRange);
  // The second is Firefox's name for a stack that overflows.
  return thrown instanceof WebAssembly.RuntimeError || (thrown as Error)?.name === "InternalError";
}

function errorOf(thrown: unknown): unknown {
  // The module throws a refusal as JSON.
  if (typeof thrown === "string") return new HexadError(JSON.parse(thrown));
  if (!(thrown instanceof WebAssembly.RuntimeError)) return thrown;
  const message = `the call failed, most likely for lack of memory (${thrown.message})`;
  return new HexadError({ kind: "limit", message, rule: null, cells: [], facts: {} });
}

/** Every use of the module goes through here. */
export function call<T>(work: (instance: Instance) => T): T {
  const current = ready();
  depth++;
  try {
    return work(current);
  } catch (thrown) {
    // The worst is assumed first, since the stack may be too full even for the next call.
    const wasBroken = isBroken;
    isBroken = true;
    isBroken = wasBroken || mayHaveInterrupted(thrown);
    throw errorOf(thrown);
  } finally {
    depth--;
  }
}

export function data<T>(work: () => string): T {
  return JSON.parse(call(work));
}

/** Whether the calls that are under way had better end. */
export function isDoomed(): boolean {
  return isBroken;
}

/** Lends an object of the module to `work`, and then frees it. */
export function lend<Lent extends { free(): void }, T>(lent: Lent, work: (lent: Lent) => T): T {
  try {
    return call(() => work(lent));
  } finally {
    if (!isBroken) lent.free();
  }
}
