// Checks of arguments. WebAssembly would wrap a number, and trap on what is no text.

import type { Seed } from "./types.js";

/** A `RangeError` that is known to be no overflow of the stack. */
export class OutOfRange extends RangeError {}

export function mistyped(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${value === null ? null : typeof value}`);
}

/** The module would trap, were there no room to copy it in. */
export function text(value: unknown, name: string, most = 2 ** 26): string {
  if (typeof value !== "string") throw mistyped(name, "a string", value);
  if (value.length > most) throw new OutOfRange(`${name} is longer than ${most} characters`);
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
  throw new OutOfRange(`${name} must be a whole number from 0 to ${most}, not ${number}`);
}

export function wide(value: unknown, name: string): bigint {
  if (typeof value !== "bigint") return BigInt(whole(value, name, Number.MAX_SAFE_INTEGER));
  if (BigInt.asUintN(64, value) !== value) throw new OutOfRange(`${name} must fit 64 bits`);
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
