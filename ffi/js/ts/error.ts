import type { Status } from "./names.js";

type Parts = Pick<HexadError, "kind" | "message" | "rule" | "cells" | "facts">;

/** Whatever hexad refuses. The message names the cause, and the rest holds it as data. */
export class HexadError extends Error {
  override readonly name = "HexadError";
  readonly kind: Status;
  /** The broken rule's name, such as "mismatch". */
  readonly rule: string | null;
  /** The cells at fault. */
  readonly cells: readonly string[];
  /** Whatever else the message uses; in a record, also its `line`, `game` and `ply`. */
  readonly facts: Readonly<Partial<Record<string, number | string>>>;

  constructor({ kind, message, rule, cells, facts }: Parts) {
    super(message);
    this.kind = kind;
    this.rule = rule;
    this.cells = cells;
    this.facts = facts;
  }
}
