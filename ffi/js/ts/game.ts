/// <reference lib="esnext.disposable" preserve="true" />

import { list, mistyped, only, optional, real, seedOrFresh, text, whole } from "./arguments.js";
import { type Move, moveOf, movesOf } from "./move.js";
import type { Declaration, GroupState } from "./names.js";
import { call, lend } from "./native.js";
import { Slot, type State, type Step } from "./pool.js";
import { options } from "./rules.js";
import type {
  ByPlayer,
  Cell,
  Change,
  Dice,
  Die,
  MoveFields,
  Option,
  Outcome,
  Player,
  Seed,
  Tower,
} from "./types.js";
import * as raw from "./wasm/hexad.js";

export interface GameOptions {
  /** Deals Hatszög's dice. Without one, they are fresh. */
  readonly seed?: Seed | undefined;
  /** The position to start in. It holds its own dice, so it takes no seed. */
  readonly position?: string | undefined;
}

export interface DiagramOptions {
  /** Cells to mark. */
  readonly marks?: Iterable<string> | undefined;
  /** In an image, it replaces the line under the board. */
  readonly caption?: string | undefined;
}

const faces = (dice: unknown): Int32Array => Int32Array.from(list(dice, "the dice", whole));

/** @internal Works on the module's copy of a game. */
export function use<T>(game: Game, work: (copy: raw.Game) => T): T {
  if (!(game instanceof Game)) throw mistyped("the game", "a Game", game);
  return call(({ pool }) => work(pool.fetch(game.slot, game)));
}

const view = <T>(game: Game, work: (copy: raw.Game) => string): T => JSON.parse(use(game, work));

function declaration(copy: raw.Game): Step[] {
  const outcome: Outcome | null = JSON.parse(copy.outcome() ?? "null");
  if (outcome?.reason !== "declared") return [];
  const by = (copy.declared_by() as Declaration | undefined) ?? null;
  return [Object.freeze({ winner: outcome.winner, by })];
}

function stateOf(copy: raw.Game): State {
  const steps = [...movesOf(copy.history()), ...declaration(copy)];
  return { rules: copy.rules(), start: copy.position_at(0), steps };
}

function fill(game: Game, copy: raw.Game, state: State, undone: Step[] = []): Game {
  Object.assign(game, state);
  // It is not enumerable, so a clone or a comparison passes over it.
  Object.defineProperty(game, "slot", { value: new Slot(undone) });
  call(({ pool }) => pool.add(game.slot, copy, state.steps.length));
  return game;
}

/** @internal Takes over a game that the module has just made. */
export function adopt(copy: raw.Game): Game {
  return fill(Object.create(Game.prototype), copy, stateOf(copy));
}

/** @internal The value of a move, of a clone of one, or of its text in this game. */
export function moveValue(game: Game, move: unknown): number {
  if (typeof move === "string") return game.parseMove(move).value;
  const value = (move as Move | null | undefined)?.value;
  if (typeof value !== "number") throw mistyped("a move", "a Move or its text", move);
  return whole(value, "a move's value", 2 ** 32 - 1);
}

function diagram(game: Game, style: string, options: DiagramOptions): string {
  const { marks = [], caption } = only(options, "marks", "caption");
  const cells = new Set(list(marks, "the marks", (cell, name) => text(cell, name, 64)));
  const line = optional(caption, "the caption", text);
  return use(game, (copy) => copy.diagram(style, [...cells], line));
}

function add(game: Game, step: Step): void {
  game.steps.push(step);
  if (game.slot.undone.length > 0) game.slot.undone.length = 0;
}

/**
 * A game of Six MaKING or Hatszög, chosen by its rules string, with its history.
 *
 * A refused call throws a `HexadError` and changes nothing. Cells go by name, such as "c3".
 */
export class Game {
  // No member uses `#`, since those cannot be reached through a proxy such as Vue's.

  /** The canonical rules string. */
  declare readonly rules: string;
  /** The notation of the position in which the game began. */
  declare readonly start: string;
  /** @internal The moves, and then any declared result. */
  declare readonly steps: Step[];
  /** @internal */
  declare readonly slot: Slot;
  /** The same as `free`, for `using`. */
  declare readonly [Symbol.dispose]: () => void;

  constructor(rules: string, options: GameOptions = {}) {
    const { seed, position } = only(options, "seed", "position");
    const name = text(rules, "the rules");
    if (seed !== undefined && position !== undefined) {
      throw new TypeError("a game takes a seed or a position, not both");
    }
    call(() => {
      const copy =
        position === undefined
          ? raw.Game.from_seed(name, seedOrFresh(seed))
          : raw.Game.from_position(name, text(position, "the position"));
      fill(this, copy, { rules: copy.rules(), start: copy.position(), steps: [] });
    });
  }

  /** Brings back a game that went through `structuredClone`, `postMessage` or JSON. */
  static from(data: unknown): Game {
    if (typeof data !== "object" || data === null)
      throw mistyped("a game's data", "an object", data);
    if (!("steps" in data)) {
      const json = text(JSON.stringify(data), "a game's data");
      return call(() => adopt(raw.Record.parse(json).into_game()));
    }
    const { rules, start, steps } = data as State;
    const game = new Game(rules, { position: text(start, "the start") });
    for (const step of list(steps, "the steps", (item) => Object(item) as Step)) {
      if ("winner" in step) game.declare(step.winner, step.by ?? undefined);
      else game.play(step);
    }
    return game;
  }

  /**
   * Hatszög, with dice that were rolled elsewhere: White's and then Black's, longest group first.
   * `starter` won the initiative, and may be left out if the rules say who starts.
   */
  static fromDice(rules: string, dice: Dice, starter?: Player): Game {
    const first = optional(starter, "the starter", text);
    return call(() => adopt(raw.Game.from_dice(text(rules, "the rules"), faces(dice), first)));
  }

  /** The game's name, without its options. */
  get name(): string {
    return use(this, (copy) => copy.name());
  }

  /** Every option, with its value in this game. */
  get options(): Option[] {
    return options(this.rules);
  }

  /** The position's notation. */
  get position(): string {
    return use(this, (copy) => copy.position());
  }

  /** The notation of the position after `ply` moves; 0 gives the start. */
  positionAt(ply: number): string {
    return use(this, (copy) => copy.position_at(whole(ply, "ply")));
  }

  /** 64 bits that are the same on every platform and in every release. */
  get hash(): bigint {
    return use(this, (copy) => copy.hash());
  }

  get turn(): Player {
    return use(this, (copy) => copy.turn()) === 0 ? "white" : "black";
  }

  /** How many moves were played. */
  get ply(): number {
    return use(this, (copy) => copy.ply());
  }

  /** The moves played, oldest first. */
  get history(): Move[] {
    return movesOf(use(this, (copy) => copy.history()));
  }

  get lastMove(): Move | null {
    const value = use(this, (copy) => copy.last_move());
    return value === undefined ? null : moveOf(value);
  }

  /** How the game ended, or null while it runs. */
  get outcome(): Outcome | null {
    const outcome = use(this, (copy) => copy.outcome());
    return outcome === undefined ? null : JSON.parse(outcome);
  }

  /** A new list, which stays as it is when the game moves on. */
  legalMoves(): Move[] {
    return call((instance) => {
      const count = instance.pool.fetch(this.slot, this).list_moves(instance.moves);
      const moves = new Array<Move>(count);
      for (let index = 0; index < count; index++) {
        moves[index] = moveOf(instance.listed[index] as number);
      }
      return moves;
    });
  }

  /** Reads a legal move, as people type it. */
  parseMove(notation: string): Move {
    return moveOf(use(this, (copy) => copy.parse_move(text(notation, "the move"))));
  }

  /** Builds a legal move, or throws the rule that it would break. A line may come back reversed. */
  buildMove(fields: MoveFields): Move {
    const {
      kind,
      source,
      target,
      discs = 0,
      dice = [],
    } = only(fields, "kind", "source", "target", "discs", "dice");
    const [from, to] = [optional(source, "source", text), optional(target, "target", text)];
    const parts = [text(kind, "kind"), from, to, whole(discs, "discs"), faces(dice)] as const;
    return moveOf(use(this, (copy) => copy.build_move(...parts)));
  }

  /** Plays a move or its text, or throws the rule that it breaks. */
  play(move: Move | string): void {
    const value = moveValue(this, move);
    use(this, (copy) => {
      copy.play(value);
      add(this, moveOf(value));
    });
  }

  /** Takes back the declared result if there is one, and else the last move. */
  undo(): void {
    use(this, (copy) => {
      copy.undo();
      this.slot.undone.push(this.steps.at(-1) as Step);
      this.steps.pop();
    });
  }

  /** Restores what was taken back last. A new move or declaration forgets all that. */
  redo(): void {
    use(this, (copy) => {
      copy.redo();
      this.steps.push(this.slot.undone.pop() as Step);
    });
  }

  get canUndo(): boolean {
    return use(this, (copy) => copy.can_undo());
  }

  get canRedo(): boolean {
    return use(this, (copy) => copy.can_redo());
  }

  /** Ends a running game. A winner of null is a draw. */
  declare(winner: Player | null, by?: Declaration): void {
    const name = winner === null ? undefined : text(winner, "the winner");
    use(this, (copy) => {
      copy.declare(name, optional(by, "by", text));
      add(this, declaration(copy)[0] as Step);
    });
  }

  /** Why the result was declared, if it was and that was said. */
  get declaredBy(): Declaration | null {
    return (use(this, (copy) => copy.declared_by()) as Declaration | undefined) ?? null;
  }

  /** An independent game with the same history. */
  copy(): Game {
    const state = { rules: this.rules, start: this.start, steps: [...this.steps] };
    const undone = [...this.slot.undone];
    return use(this, (copy) => fill(Object.create(Game.prototype), copy.copy(), state, undone));
  }

  /** Whether both have the same rules, start, moves and declared result. */
  equals(other: Game): boolean {
    return use(other, (theirs) => use(this, (mine) => mine.equals(theirs)));
  }

  // The board

  /** Rank 1 first, and within a rank file a first. */
  get cells(): Cell[] {
    return view(this, (copy) => copy.cells());
  }

  /** The board's size, in the cells' coordinates. */
  get extent(): { readonly width: number; readonly height: number } {
    return view(this, (copy) => copy.extent());
  }

  /** The cell under a point. */
  cellAt(x: number, y: number): string | null {
    return use(this, (copy) => copy.cell_at(real(x, "x"), real(y, "y"))) ?? null;
  }

  /** The cell in the middle, which a board of 4×4 lacks. */
  get centre(): string | null {
    return use(this, (copy) => copy.centre()) ?? null;
  }

  /** The cells that share an edge with a cell. */
  neighbours(cell: string): string[] {
    return view(this, (copy) => copy.neighbours(text(cell, "the cell")));
  }

  /** What the move `history[ply]` did, or the last one, in the order to animate it. */
  changes(ply: number = Math.max(this.ply - 1, 0)): Change[] {
    return view(this, (copy) => copy.changes(whole(ply, "ply")));
  }

  // Six MaKING

  /** The towers, by cell. */
  get towers(): Partial<Record<string, Tower>> {
    return view(this, (copy) => copy.towers());
  }

  /** The discs that each player can still place. */
  get reserves(): ByPlayer<number> {
    return view(this, (copy) => copy.reserves());
  }

  /** The kings that have scored for each player. */
  get scores(): ByPlayer<number> {
    return view(this, (copy) => copy.scores());
  }

  get pointsToWin(): number {
    return use(this, (copy) => copy.points_to_win());
  }

  /** The move that ko forbids. */
  get ko(): Move | null {
    const value = use(this, (copy) => copy.ko());
    return value === undefined ? null : moveOf(value);
  }

  /** The legal moves of the tower on a square, or the placement on an empty one. */
  movesFrom(square: string): Move[] {
    return movesOf(use(this, (copy) => copy.moves_from(text(square, "the square"))));
  }

  /** The moves with which a player would build their own king. The opponent's are the threats. */
  kingMoves(player: Player): Move[] {
    return movesOf(use(this, (copy) => copy.king_moves(text(player, "the player"))));
  }

  /** The squares whose towers can land on the tower there, whatever ko says. */
  attackers(square: string): string[] {
    return view(this, (copy) => copy.attackers(text(square, "the square")));
  }

  // Hatszög. A group goes by its index in the mover's hand.

  /** How each group in a player's hand stands, in the hand's order. */
  groupStates(player: Player): GroupState[] {
    return view(this, (copy) => copy.group_states(text(player, "the player")));
  }

  /** The dice on the board, by cell. */
  get dice(): Partial<Record<string, Die>> {
    return view(this, (copy) => copy.dice());
  }

  /** Each player's groups, longest first. */
  get hands(): ByPlayer<readonly Dice[]> {
    return view(this, (copy) => copy.hands());
  }

  /** The sum of the dice in each hand. */
  get handSums(): ByPlayer<number> {
    return view(this, (copy) => copy.hand_sums());
  }

  /** Those sums with any komi. The lower total wins at the end. */
  get handTotals(): ByPlayer<number> {
    return view(this, (copy) => copy.hand_totals());
  }

  /** The cell that advanced mode blocks. */
  get marker(): string | null {
    return use(this, (copy) => copy.marker()) ?? null;
  }

  /** The passes just made. */
  get passes(): number {
    return use(this, (copy) => copy.passes());
  }

  /** The orders in which a group may be laid. */
  arrangements(group: number): Dice[] {
    return view(this, (copy) => copy.arrangements(whole(group, "group")));
  }

  /** The legal moves that lay a group. The pass is never among them. */
  movesForGroup(group: number): Move[] {
    return movesOf(use(this, (copy) => copy.moves_for_group(whole(group, "group"))));
  }

  /** The group that a move takes from the hand. Null for a pass, or a `Move` whose dice it lacks. */
  groupOf(move: Move | string): number | null {
    const value = moveValue(this, move);
    return use(this, (copy) => copy.group_of(value)) ?? null;
  }

  // Pictures

  /** The board as an SVG image. */
  svg(options: DiagramOptions = {}): string {
    return diagram(this, "svg", options);
  }

  /** The board as text with ANSI colours. */
  ansi(options: DiagramOptions = {}): string {
    return diagram(this, "ansi", options);
  }

  /** The board as plain text. */
  toString(options: DiagramOptions = {}): string {
    return diagram(this, "text", options);
  }

  /** Lets `JSON.stringify` write the game as a record, which `Game.from` reads. */
  toJSON(): unknown {
    return view(this, (copy) => lend(raw.Record.create(copy), (record) => record.format(true)));
  }

  /** Gives the game's memory back at once, which is never needed. Any later call throws. */
  free(): void {
    call(({ pool }) => pool.release(this.slot));
    this.slot.isDisposed = true;
  }

  static {
    // Where a browser lacks the symbol, compilers of `using` look for this one.
    const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
    Object.defineProperty(Game.prototype, dispose, { value: Game.prototype.free });
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game(${this.rules}, ${this.position})`;
  }
}
