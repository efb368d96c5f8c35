import { type ByPlayer, type Game, GameRecord, type Move } from "hexad";

/** The engine's level in each seat, or null for a person. */
export type Levels = ByPlayer<number | null>;

export const FRIENDS: Levels = { white: null, black: null };

/** A table as JSON can hold it. */
export interface Saved {
  /** With the moves that can be redone. */
  readonly record: string;
  readonly moves: readonly string[];
  readonly undone: number;
  readonly levels: Levels;
  readonly drawn: number;
}

/** One game, and who plays it. */
export class Table {
  /** The record that the table began with, which keeps the notes of moves that may be redone. */
  readonly #record: GameRecord;
  readonly game: Game;
  readonly levels: Levels;
  /** The plies of an even start, which were nobody's choice. */
  drawn: number;

  constructor(record: GameRecord, levels: Levels, drawn = 0) {
    this.#record = record;
    this.game = record.game.copy();
    this.levels = levels;
    this.drawn = drawn;
  }

  static restore({ record, undone, levels, drawn }: Saved): Table {
    const seats = { white: levels.white, black: levels.black };
    const table = new Table(GameRecord.parse(record), seats, drawn);
    for (let step = 0; step < undone; step++) table.game.undo();
    return table;
  }

  save(): Saved {
    const whole = this.game.copy();
    let undone = 0;
    for (; whole.canRedo; undone++) whole.redo();
    return {
      record: String(this.#with(whole)),
      moves: whole.history.map(String),
      undone,
      levels: this.levels,
      drawn: this.drawn,
    };
  }

  /** The game so far, without what was taken back. */
  get record(): GameRecord {
    return this.#with(this.game);
  }

  /** The level that is to move, if the engine is. */
  get levelToMove(): number | null {
    return this.game.outcome ? null : this.levels[this.game.turn];
  }

  /** The game as it stood after so many plies. */
  at(ply: number): Game {
    const game = this.game.copy();
    while (game.ply > ply) game.undo();
    return game;
  }

  play(move: Move | string): void {
    this.game.play(move);
    this.drawn = Math.min(this.drawn, this.game.ply - 1);
  }

  /** The person at the screen gives up: the one to move, if there are two. */
  resign(): void {
    const { white, black } = this.levels;
    const loser = white === black ? this.game.turn : white === null ? "white" : "black";
    this.game.declare(loser === "white" ? "black" : "white", "resignation");
  }

  get canUndo(): boolean {
    return this.#undo(this.game.copy());
  }

  /** Takes back a person's last move, and the engine's reply. */
  undo(): void {
    this.#undo(this.game);
  }

  redo(): void {
    do this.game.redo();
    while (this.game.canRedo && this.levelToMove !== null);
  }

  rewind(ply: number): void {
    while (this.game.ply > ply) this.game.undo();
  }

  #undo(game: Game): boolean {
    if (game.outcome?.reason === "declared") {
      game.undo();
      return true;
    }
    while (game.ply > this.drawn) {
      game.undo();
      if (this.levels[game.turn] === null) return true;
    }
    return false;
  }

  #with(game: Game): GameRecord {
    const record = new GameRecord(this.#record.game, this.#record.tags);
    record.comments = new Map(this.#record.comments);
    record.marks = new Map(this.#record.marks);
    record.game = game;
    return record;
  }
}
