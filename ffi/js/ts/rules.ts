import { entries, text, wide } from "./arguments.js";
import { call, data } from "./native.js";
import type { ByPlayer, Option, Seed } from "./types.js";
import * as raw from "./wasm/hexad.js";

/** The library's version. */
export function version(): string {
  return call(() => raw.version());
}

/** The name of every game. */
export function games(): string[] {
  return data(() => raw.games());
}

/** A game's options, with their values in `rules`. */
export function options(rules: string): Option[] {
  return data(() => raw.options(text(rules, "the rules")));
}

/** The canonical rules string with some options changed. */
export function withOptions(
  rules: string,
  values: Readonly<Record<string, number | string>>,
): string {
  const change = (changed: string, [key, value]: [string, unknown]) =>
    raw.with_option(changed, key, String(value));
  return call(() =>
    entries(values, "the options").reduce(change, raw.canonical_rules(text(rules, "the rules"))),
  );
}

/** The initiative dice for a Hatszög seed: the ties, then the roll that decides. */
export function initiativeRolls(rules: string, seed: Seed): ByPlayer<number>[] {
  return data(() => raw.initiative_rolls(text(rules, "the rules"), wide(seed, "the seed")));
}
