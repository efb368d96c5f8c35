import type { MoveKind } from "./names.js";
import { data, whole } from "./native.js";
import type { Dice } from "./types.js";
import { describe_move } from "./wasm/hexad.js";

type Parts = Pick<Move, "kind" | "source" | "target" | "discs" | "dice" | "cells"> & {
  text: string;
};

/** Every move so far, by the upper half of its value and then by each lower byte. */
const known: Move[][][] = new Array(1 << 14);

/** A move of either game. There is one object for each, so `===` and `includes` work. */
export class Move {
  readonly #value: number;
  #parts: Parts | undefined;

  private constructor(value: number) {
    this.#value = value;
  }

  /** The move with a stored `value`. To read notation, use `Game.parseMove`. */
  static fromValue(value: number): Move {
    data(() => describe_move(whole(value, "a move's value", 2 ** 32 - 1)));
    return Move.of(value);
  }

  /** @internal A value that the library gave. */
  static of(value: number): Move {
    return known[value >>> 16]?.[(value >>> 8) & 255]?.[value & 255] ?? Move.#meet(value);
  }

  /** @internal */
  static all(values: ArrayLike<number>): Move[] {
    return Array.from(values, Move.of);
  }

  static #meet(value: number): Move {
    const upper = known[value >>> 16] ?? [];
    const lower = upper[(value >>> 8) & 255] ?? [];
    const move = new Move(value);
    known[value >>> 16] = upper;
    upper[(value >>> 8) & 255] = lower;
    lower[value & 255] = move;
    return move;
  }

  get #described(): Parts {
    this.#parts ??= data<Parts>(() => describe_move(this.#value));
    return this.#parts;
  }

  /** The 32 bits that stand for this move in every language and every release. */
  get value(): number {
    return this.#value;
  }

  get kind(): MoveKind {
    return this.#described.kind;
  }

  /** The square lifted from, or a line's first cell. */
  get source(): string | null {
    return this.#described.source;
  }

  /** The square on which discs land, or a line's last cell. */
  get target(): string | null {
    return this.#described.target;
  }

  /** How many discs are lifted. */
  get discs(): number {
    return this.#described.discs;
  }

  /** A line's numbers, from `source` to `target`. */
  get dice(): Dice {
    return Object.freeze(this.#described.dice);
  }

  /** A placement's square, a lift's source and target, or every cell of a line. */
  get cells(): readonly string[] {
    return Object.freeze(this.#described.cells);
  }

  /** Its notation. */
  toString(): string {
    return this.#described.text;
  }

  /** Its notation, which `Game.play` takes. */
  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Move(${this})`;
  }
}
