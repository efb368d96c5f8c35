import type { ChangeKind, MoveKind, Reason } from "./names.js";

export type Player = "white" | "black";

/** One value for each player. */
export type ByPlayer<T> = Readonly<Record<Player, T>>;

/** A whole number from 0 to 2^64 - 1. Past 2^53 it must be a bigint, so that no bit is lost. */
export type Seed = number | bigint;

/** The numbers of a group, or of one arrangement of it. */
export type Dice = readonly number[];

export interface Outcome {
  /** Null for a draw. */
  readonly winner: Player | null;
  readonly reason: Reason;
}

/** A cell, and where to draw it. Neighbours are 1 apart, and y grows downwards. */
export interface Cell {
  readonly name: string;
  readonly file: number;
  readonly rank: number;
  readonly x: number;
  readonly y: number;
}

export interface Tower {
  /** Bottom first. */
  readonly discs: readonly Player[];
  /** What it moves as. */
  readonly piece: "pawn" | "rook" | "knight" | "bishop" | "queen" | "king";
}

export interface Die {
  readonly owner: Player;
  readonly face: number;
}

/** One step of what a move did. */
export interface Change {
  readonly kind: ChangeKind;
  readonly player: Player;
  readonly source: string | null;
  readonly target: string | null;
  /** A count of discs, or a die's number. */
  readonly value: number;
}

/** A move as a player points it out. What its kind does not use may be left out. */
export interface MoveFields {
  readonly kind: MoveKind;
  readonly source?: string | null;
  readonly target?: string | null;
  readonly discs?: number;
  readonly dice?: Dice;
}

/** One option of a game's rules, with all that a lobby needs to offer it. */
export interface Option {
  readonly key: string;
  /** What it is in these rules. */
  readonly value: number | string;
  readonly default: number | string;
  /** The values to choose from, the default first. */
  readonly choices: readonly (number | string)[];
  /** The numbers that it takes besides those. */
  readonly range: { readonly min: number; readonly max: number } | null;
}
