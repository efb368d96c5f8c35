// Arguments in and results out. WebAssembly would wrap a number, and trap on what is no text.

import { HexadError } from "./error.js";
import type { Seed } from "./types.js";
import load, { type InitInput, MoveBuffer } from "./wasm/hexad.js";

interface Instance {
  memory: WebAssembly.Memory;
  buffer: MoveBuffer;
  address: number;
}

let instance: Instance | undefined;
let loading: Promise<void> | undefined;

/** Loads the module once, however often it is asked to. A failed try may be repeated. */
export function loadOnce(source: () => InitInput | Promise<InitInput> | undefined): Promise<void> {
  loading ??= (async () => {
    const input = await source();
    const { memory } = await (input === undefined ? load() : load({ module_or_path: input }));
    const buffer = MoveBuffer.create();
    instance = { memory, buffer, address: buffer.address() };
  })().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function loaded(): Instance {
  if (!instance) throw new Error("hexad is not loaded yet: call `await init()` first");
  return instance;
}

/** The module throws a refusal as JSON. */
export function errorOf(thrown: unknown): unknown {
  return typeof thrown === "string" ? new HexadError(JSON.parse(thrown)) : thrown;
}

export function call<T>(work: () => T): T {
  loaded();
  try {
    return work();
  } catch (thrown) {
    throw errorOf(thrown);
  }
}

export function data<T>(work: () => string): T {
  return JSON.parse(call(work));
}

export function mistyped(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${value === null ? null : typeof value}`);
}

/** The module would trap, were there no room to copy it in. */
export function text(value: unknown, name: string, most = 2 ** 26): string {
  if (typeof value !== "string") throw mistyped(name, "a string", value);
  if (value.length > most) throw new RangeError(`${name} is longer than ${most} characters`);
  return value;
}

export function real(value: unknown, name: string): number {
  if (typeof value !== "number") throw mistyped(name, "a number", value);
  return value;
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") throw mistyped(name, "true or false", value);
  return value;
}

export function whole(value: unknown, name: string, most = 2 ** 31 - 1): number {
  const number = real(value, name);
  if (Number.isInteger(number) && number >= 0 && number <= most) return number;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${number}`);
}

export function wide(value: unknown, name: string): bigint {
  if (typeof value !== "bigint") return BigInt(whole(value, name, Number.MAX_SAFE_INTEGER));
  if (BigInt.asUintN(64, value) !== value) throw new RangeError(`${name} must fit 64 bits`);
  return value;
}

export function seedOrFresh(seed: Seed | undefined): bigint {
  return seed === undefined
    ? (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint)
    : wide(seed, "the seed");
}

export function list<T>(values: unknown, name: string, check: (item: unknown, name: string) => T) {
  if (typeof values !== "object" || values === null || !(Symbol.iterator in values)) {
    throw mistyped(name, "a list", values);
  }
  return Array.from(values as Iterable<unknown>, (item) => check(item, `each of ${name}`));
}

export function optional<T>(
  value: unknown,
  name: string,
  check: (item: unknown, name: string) => T,
) {
  return value === undefined || value === null ? undefined : check(value, name);
}

export function entries<T>(
  values: Readonly<Record<string, T>> | ReadonlyMap<string, T>,
  name: string,
): [string, T][] {
  if (typeof values !== "object" || values === null) throw mistyped(name, "an object", values);
  return values instanceof Map ? [...values] : Object.entries(values);
}

/** A misspelt or misplaced option would otherwise be ignored in silence. */
export function only<T extends object>(options: T, ...keys: (keyof T & string)[]): T {
  if (typeof options !== "object" || options === null) {
    throw mistyped("the options", "an object", options);
  }
  const unknown = Object.keys(options).find((key) => !(keys as string[]).includes(key));
  if (unknown === undefined) return options;
  throw new TypeError(`there is no option ${unknown}: the options are ${keys.join(", ")}`);
}
