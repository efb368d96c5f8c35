import type { HexadError } from "hexad";

type Facts = HexadError["facts"];

/** A sentence for each rule, made of the cells at fault and the facts. */
export type Refusals = Record<string, (cells: readonly string[], facts: Facts) => string>;

/** A rule that is newer than this page keeps the library's own message. */
export const explainer =
  (refusals: Refusals) =>
  ({ rule, cells, facts, message }: HexadError): string =>
    refusals[rule ?? ""]?.(cells, facts) ?? message;
