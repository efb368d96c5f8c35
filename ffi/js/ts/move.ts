import { whole } from "./arguments.js";
import type { MoveKind } from "./names.js";
import { call } from "./native.js";
import type { Dice } from "./types.js";
import { describe_move } from "./wasm/hexad.js";

/**
 * A move of either game, as frozen plain data. The library has one object for each, so `===` and
 * `includes` work. A structured clone can be played too.
 */
export interface Move {
  /** The 32 bits that stand for this move in every language and every release. */
  readonly value: number;
  /** Its notation. */
  readonly text: string;
  readonly kind: MoveKind;
  /** The square lifted from, or a line's first cell. */
  readonly source: string | null;
  /** The square on which discs land, or a line's last cell. */
  readonly target: string | null;
  /** How many discs are lifted. */
  readonly discs: number;
  /** A line's numbers, from `source` to `target`. */
  readonly dice: Dice;
  /** A placement's square, a lift's source and target, or every cell of a line. */
  readonly cells: readonly string[];
  /** Its notation. */
  toString(): string;
  /** Its notation, which `Game.play` takes. */
  toJSON(): string;
}

export const Move = {
  /** The move with a stored `value`. To read notation, use `Game.parseMove`. */
  fromValue(value: number): Move {
    return call(() => moveOf(whole(value, "a move's value", 2 ** 32 - 1)));
  },

  [Symbol.hasInstance](value: unknown): value is Move {
    return (value as Move | null | undefined)?.toJSON === notation;
  },
};

function notation(this: Move): string {
  return this.text;
}

/** They are not enumerable, so a clone or a comparison passes over them. */
const METHODS = { toString: { value: notation }, toJSON: { value: notation } };

type Shape = [MoveKind, string | null, string | null, number, string[]];

/** Hatszög has some 300,000 moves, which share their dice and their cells. */
const parts = new Map<string, unknown>();

function shared<T>(json: string): T {
  if (!parts.has(json))
    parts.set(
      json,
      JSON.parse(json, (_, value) => Object.freeze(value)),
    );
  return parts.get(json) as T;
}

/** A page holds the moves whose values differ only in the last byte. */
const PAGE = 128;

/**
 * Every move so far, page after page. Listing waits mostly for memory, and one flat array needs
 * fewer fetches than a map or nested arrays.
 */
const known: (Move | undefined)[] = new Array(PAGE);

/** Where each page begins in `known`. A page that is not made yet has 0, where `known` is empty. */
const pages = new Int32Array(1 << 19);

/** No move's value has any of these bits, so `pages` and `known` leave no room for them. */
const UNUSED_BITS = 0xc000e080;
const pageOf = (value: number): number => ((value >>> 16) << 5) | ((value >>> 8) & 31);
const placeOf = (value: number): number => (pages[pageOf(value)] as number) + (value & (PAGE - 1));

function meet(value: number): Move {
  const described = call(() => describe_move(value));
  const [text, dice, shape] = described.split("\n") as [string, string, string];
  const [kind, source, target, discs, cells] = shared<Shape>(shape);
  const fields = { value, text, kind, source, target, discs, dice: shared<Dice>(dice), cells };
  const move = Object.freeze(Object.defineProperties(fields, METHODS)) as unknown as Move;
  if (pages[pageOf(value)] === 0) {
    pages[pageOf(value)] = known.length;
    known.length += PAGE;
  }
  known[placeOf(value)] = move;
  return move;
}

/** @internal */
export function moveOf(value: number): Move {
  const move = value & UNUSED_BITS ? undefined : known[placeOf(value)];
  // Unlike `??`, this test does not read the move, which is seldom in the processor's cache.
  return move === undefined ? meet(value) : move;
}

/** @internal */
export function movesOf(values: ArrayLike<number>): Move[] {
  return Array.from(values, moveOf);
}
