import { Move } from "./move.js";
import type { Declaration, GroupState } from "./names.js";
import {
  call,
  data,
  errorOf,
  list,
  loaded,
  mistyped,
  only,
  optional,
  real,
  seedOrFresh,
  text,
  whole,
} from "./native.js";
import { Slot } from "./pool.js";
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

/** The module's memory. It is made anew once that has grown. */
let words = new Uint32Array(0);
/** The game that the constructor is to take over. */
let adopted: raw.Game | undefined;

const faces = (dice: unknown): Int32Array => Int32Array.from(list(dice, "the dice", whole));

/**
 * A game of Six MaKING or Hatszög, chosen by its rules string, with its history.
 *
 * A refused call throws a `HexadError` and changes nothing. Cells go by name, such as "c3".
 */
export class Game {
  readonly #slot: Slot;

  constructor(rules: string, options: GameOptions = {}) {
    const game =
      adopted ??
      call(() => {
        const { seed, position } = only(options, "seed", "position");
        const name = text(rules, "the rules");
        if (position === undefined) return raw.Game.from_seed(name, seedOrFresh(seed));
        if (seed !== undefined) throw new TypeError("a game takes a seed or a position, not both");
        return raw.Game.from_position(name, text(position, "the position"));
      });
    adopted = undefined;
    this.#slot = new Slot(game);
  }

  /**
   * Hatszög, with dice that were rolled elsewhere: White's and then Black's, longest group first.
   * `starter` won the initiative, and may be left out if the rules say who starts.
   */
  static fromDice(rules: string, dice: Dice, starter?: Player): Game {
    const first = optional(starter, "the starter", text);
    return Game.adopt(call(() => raw.Game.from_dice(text(rules, "the rules"), faces(dice), first)));
  }

  /** @internal */
  static adopt(game: raw.Game): Game {
    adopted = game;
    return new Game("");
  }

  /** @internal */
  static rawOf(game: unknown): raw.Game {
    if (!(game instanceof Game)) throw mistyped("the game", "a Game", game);
    return game.#raw;
  }

  get #raw(): raw.Game {
    return this.#slot.game;
  }

  #valueOf(move: Move | string): number {
    if (move instanceof Move) return move.value;
    if (typeof move !== "string") throw mistyped("a move", "a Move or its text", move);
    return this.parseMove(move).value;
  }

  /** @internal */
  valuesOf(moves: unknown, name: string): Uint32Array {
    return Uint32Array.from(list(moves, name, (move) => this.#valueOf(move as Move | string)));
  }

  /** The canonical rules string. */
  get rules(): string {
    return this.#raw.rules();
  }

  /** The game's name, without its options. */
  get name(): string {
    return this.#raw.name();
  }

  /** Every option, with its value in this game. */
  get options(): Option[] {
    return options(this.rules);
  }

  /** The position's notation. */
  get position(): string {
    return this.#raw.position();
  }

  /** The notation of the position after `ply` moves; 0 gives the start. */
  positionAt(ply: number): string {
    return call(() => this.#raw.position_at(whole(ply, "ply")));
  }

  /** 64 bits that are the same on every platform and in every release. */
  get hash(): bigint {
    return this.#raw.hash();
  }

  get turn(): Player {
    return this.#raw.turn() === 0 ? "white" : "black";
  }

  /** How many moves were played. */
  get ply(): number {
    return this.#raw.ply();
  }

  /** The moves played, oldest first. */
  get history(): Move[] {
    return Move.all(this.#raw.history());
  }

  get lastMove(): Move | null {
    const value = this.#raw.last_move();
    return value === undefined ? null : Move.of(value);
  }

  /** How the game ended, or null while it runs. */
  get outcome(): Outcome | null {
    const outcome = this.#raw.outcome();
    return outcome === undefined ? null : JSON.parse(outcome);
  }

  /** A new list, which stays as it is when the game moves on. */
  legalMoves(): Move[] {
    const { memory, buffer, address } = loaded();
    const moves = new Array<Move>(this.#raw.list_moves(buffer));
    if (words.length === 0) words = new Uint32Array(memory.buffer);
    const listed = words;
    for (let index = 0; index < moves.length; index++) {
      moves[index] = Move.of(listed[(address >>> 2) + index] as number);
    }
    return moves;
  }

  /** Reads a legal move, as people type it. */
  parseMove(notation: string): Move {
    return Move.of(call(() => this.#raw.parse_move(text(notation, "the move"))));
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
    return Move.of(call(() => this.#raw.build_move(...parts)));
  }

  /** Plays a move or its text, or throws the rule that it breaks. */
  play(move: Move | string): void {
    const value = this.#valueOf(move);
    try {
      this.#raw.play(value);
    } catch (thrown) {
      throw errorOf(thrown);
    }
  }

  /** Takes back the declared result if there is one, and else the last move. */
  undo(): void {
    call(() => this.#raw.undo());
  }

  /** Restores what was taken back last. A new move or declaration forgets all that. */
  redo(): void {
    call(() => this.#raw.redo());
  }

  get canUndo(): boolean {
    return this.#raw.can_undo();
  }

  get canRedo(): boolean {
    return this.#raw.can_redo();
  }

  /** Ends a running game. A winner of null is a draw. */
  declare(winner: Player | null, by?: Declaration): void {
    const name = winner === null ? undefined : text(winner, "the winner");
    call(() => this.#raw.declare(name, optional(by, "by", text)));
  }

  /** Why the result was declared, if it was and that was said. */
  get declaredBy(): Declaration | null {
    return (this.#raw.declared_by() as Declaration | undefined) ?? null;
  }

  /** An independent game with the same history. */
  copy(): Game {
    return Game.adopt(this.#raw.copy());
  }

  /** Whether both have the same rules, start, moves and declared result. */
  equals(other: Game): boolean {
    const twin = Game.rawOf(other).copy();
    try {
      return this.#raw.equals(twin);
    } finally {
      twin.free();
    }
  }

  // The board

  /** Rank 1 first, and within a rank file a first. */
  get cells(): Cell[] {
    return data(() => this.#raw.cells());
  }

  /** The board's size, in the cells' coordinates. */
  get extent(): { readonly width: number; readonly height: number } {
    return data(() => this.#raw.extent());
  }

  /** The cell under a point. */
  cellAt(x: number, y: number): string | null {
    return this.#raw.cell_at(real(x, "x"), real(y, "y")) ?? null;
  }

  /** The cell in the middle, which a board of 4×4 lacks. */
  get centre(): string | null {
    return this.#raw.centre() ?? null;
  }

  /** The cells that share an edge with a cell. */
  neighbours(cell: string): string[] {
    return data(() => this.#raw.neighbours(text(cell, "the cell")));
  }

  /** What the move `history[ply]` did, or the last one, in the order to animate it. */
  changes(ply: number = Math.max(this.ply - 1, 0)): Change[] {
    return data(() => this.#raw.changes(whole(ply, "ply")));
  }

  // Six MaKING

  /** The towers, by cell. */
  get towers(): Partial<Record<string, Tower>> {
    return data(() => this.#raw.towers());
  }

  /** The discs that each player can still place. */
  get reserves(): ByPlayer<number> {
    return data(() => this.#raw.reserves());
  }

  /** The kings that have scored for each player. */
  get scores(): ByPlayer<number> {
    return data(() => this.#raw.scores());
  }

  get pointsToWin(): number {
    return call(() => this.#raw.points_to_win());
  }

  /** The move that ko forbids. */
  get ko(): Move | null {
    const value = call(() => this.#raw.ko());
    return value === undefined ? null : Move.of(value);
  }

  /** The legal moves of the tower on a square, or the placement on an empty one. */
  movesFrom(square: string): Move[] {
    return Move.all(call(() => this.#raw.moves_from(text(square, "the square"))));
  }

  /** The moves with which a player would build their own king. The opponent's are the threats. */
  kingMoves(player: Player): Move[] {
    return Move.all(call(() => this.#raw.king_moves(text(player, "the player"))));
  }

  /** The squares whose towers can land on the tower there, whatever ko says. */
  attackers(square: string): string[] {
    return data(() => this.#raw.attackers(text(square, "the square")));
  }

  // Hatszög. A group goes by its index in the mover's hand.

  /** How each group in a player's hand stands, in the hand's order. */
  groupStates(player: Player): GroupState[] {
    return data(() => this.#raw.group_states(text(player, "the player")));
  }

  /** The dice on the board, by cell. */
  get dice(): Partial<Record<string, Die>> {
    return data(() => this.#raw.dice());
  }

  /** Each player's groups, longest first. */
  get hands(): ByPlayer<readonly Dice[]> {
    return data(() => this.#raw.hands());
  }

  /** The sum of the dice in each hand. */
  get handSums(): ByPlayer<number> {
    return data(() => this.#raw.hand_sums());
  }

  /** The cell that advanced mode blocks. */
  get marker(): string | null {
    return call(() => this.#raw.marker()) ?? null;
  }

  /** The passes just made. */
  get passes(): number {
    return call(() => this.#raw.passes());
  }

  /** The orders in which a group may be laid. */
  arrangements(group: number): Dice[] {
    return data(() => this.#raw.arrangements(whole(group, "group")));
  }

  /** The legal moves that lay a group. The pass is never among them. */
  movesForGroup(group: number): Move[] {
    return Move.all(call(() => this.#raw.moves_for_group(whole(group, "group"))));
  }

  /** The group that a move takes from the hand. Null for a pass, or a `Move` whose dice it lacks. */
  groupOf(move: Move | string): number | null {
    const value = this.#valueOf(move);
    return call(() => this.#raw.group_of(value)) ?? null;
  }

  // Pictures

  #diagram(style: string, options: DiagramOptions): string {
    const { marks = [], caption } = only(options, "marks", "caption");
    const [cells, line] = [
      [...new Set(list(marks, "the marks", (cell, name) => text(cell, name, 64)))],
      optional(caption, "the caption", text),
    ];
    return call(() => this.#raw.diagram(style, cells, line));
  }

  /** The board as an SVG image. */
  svg(options: DiagramOptions = {}): string {
    return this.#diagram("svg", options);
  }

  /** The board as text with ANSI colours. */
  ansi(options: DiagramOptions = {}): string {
    return this.#diagram("ansi", options);
  }

  /** The board as plain text. */
  toString(options: DiagramOptions = {}): string {
    return this.#diagram("text", options);
  }

  /** Gives the game's memory back at once, which is never needed. Any later call throws. */
  free(): void {
    this.#slot.release();
  }

  /** @internal */
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")](): void {
    this.free();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game(${this.rules}, ${this.position})`;
  }
}
