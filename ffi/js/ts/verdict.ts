import { mistyped } from "./arguments.js";
import { Game, moveValue } from "./game.js";
import { type Move, moveOf } from "./move.js";
import type { Player } from "./types.js";

/** What one move was worth. Every figure is for the player who made it. */
export interface Verdict {
  /** The number of moves before it. */
  readonly ply: number;
  readonly player: Player;
  readonly move: Move;
  /** The best move that was found, which may be `move`. */
  readonly best: Move;
  readonly chance: number;
  readonly bestChance: number;
  /** Hatszög: the margin after the move, if that is proven. */
  readonly margin: number | null;
  readonly bestMargin: number | null;
  /** Whether both chances rest on proofs. */
  readonly isProven: boolean;
  readonly mark: "?!" | "?" | "??" | null;
}

/** @internal */
export interface RawVerdict extends Omit<Verdict, "move" | "best"> {
  readonly move: number;
  readonly best: number;
}

/** @internal */
export function fromRaw(verdict: RawVerdict): Verdict {
  return { ...verdict, move: moveOf(verdict.move), best: moveOf(verdict.best) };
}

/** @internal After JSON its moves are text, which is read in their position of `game`. */
export function toRaw(value: unknown, name: string, game: Game): RawVerdict {
  const verdict = value as Verdict | null | undefined;
  if (!verdict?.move || !verdict.best) throw mistyped(name, "verdicts", value);
  const before = new Game(game.rules, { position: game.positionAt(verdict.ply) });
  return {
    ...verdict,
    move: moveValue(before, verdict.move),
    best: moveValue(before, verdict.best),
  };
}
