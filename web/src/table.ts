import { type ByPlayer, Game, GameRecord, type Move, type Player } from "hexad";

/** The engine's level in each seat, or null for a person. */
export type Levels = ByPlayer<number | null>;

export const FRIENDS: Levels = { white: null, black: null };

/** What a table knows besides its game. */
export interface Facts {
  /** Tells this game from all others, also in its links. */
  readonly id: string;
  readonly levels: Levels;
  /** In a game by link, the side that is played in this browser. */
  readonly mine: Player | null;
  /** The plies of an even start, which were nobody's choice. */
  readonly drawn: number;
  /** In a game by link, the steps that the friend may have seen. */
  readonly shared: number;
}

/** A table as JSON can hold it. The first release stored neither `id`, `mine` nor `shared`. */
export interface Saved extends Partial<Facts> {
  /** With the moves that can be redone. */
  readonly record: string;
  readonly undone: number;
}

export const opponentOf = (player: Player): Player => (player === "white" ? "black" : "white");

export const freshId = (): string => String(crypto.getRandomValues(new BigUint64Array(1)));

const isDeclared = (game: Game): boolean => game.outcome?.reason === "declared";

/** The moves, and any declared result. */
const stepsOf = (game: Game): number => game.ply + Number(isDeclared(game));

/** The game as it stood after so many plies. */
export function rewound(game: Game, ply: number): Game {
  const earlier = game.copy();
  while (stepsOf(earlier) > Math.max(ply, 0)) earlier.undo();
  return earlier;
}

/** Whether `later` holds all of `earlier`, its result too. */
export function continues(later: Game, earlier: Game): boolean {
  return later.equals(earlier) || rewound(later, earlier.ply).equals(earlier);
}

/** One game, and who plays it. */
export class Table {
  /** The record that the table began with, which keeps the notes of moves that may be redone. */
  #record: GameRecord;
  game: Game;
  facts: Facts;

  constructor(record: GameRecord, facts: Partial<Facts> = {}) {
    this.#record = record;
    this.game = record.game.copy();
    this.facts = { id: freshId(), levels: FRIENDS, mine: null, drawn: 0, shared: 0, ...facts };
  }

  static restore(saved: Saved, fallbackId: string): Table {
    const { id = fallbackId, levels = FRIENDS, mine = null, drawn = 0, shared = 0 } = saved;
    const table = new Table(GameRecord.parse(saved.record), { id, levels, mine, drawn, shared });
    for (let step = 0; step < saved.undone; step++) table.game.undo();
    return table;
  }

  save(): Saved {
    const { whole } = this;
    const undone = stepsOf(whole) - stepsOf(this.game);
    return { record: String(this.#with(whole)), undone, ...this.facts };
  }

  /** The game so far, without what was taken back. */
  get record(): GameRecord {
    return this.#with(this.game);
  }

  /** The game with all that can be redone. */
  get whole(): Game {
    const whole = this.game.copy();
    while (whole.canRedo) whole.redo();
    return whole;
  }

  /** The computer's level, if it plays. */
  get level(): number | null {
    return this.facts.levels.white ?? this.facts.levels.black;
  }

  /** The level that is to move, if the engine is. */
  get levelToMove(): number | null {
    return this.game.outcome ? null : this.facts.levels[this.game.turn];
  }

  /** The side of the one person at this screen, or null if there are two. */
  get ownSide(): Player | null {
    if (this.level === null) return this.facts.mine;
    return this.facts.levels.white === null ? "white" : "black";
  }

  get isPersonsTurn(): boolean {
    return !this.game.outcome && (this.ownSide ?? this.game.turn) === this.game.turn;
  }

  play(move: Move | string): void {
    this.game.play(move);
    this.facts = { ...this.facts, drawn: Math.min(this.facts.drawn, this.game.ply - 1) };
  }

  resign(loser: Player): void {
    this.game.declare(opponentOf(loser), "resignation");
  }

  /** Goes on with the game that a link has brought. */
  receive(record: GameRecord): void {
    this.#record = record;
    this.game = record.game.copy();
    this.markShared();
  }

  /** What the friend may have seen can no longer be taken back. */
  markShared(): void {
    if (this.facts.mine) this.facts = { ...this.facts, shared: stepsOf(this.game) };
  }

  /** Another game, which goes on from a ply of this one and leaves it as it is. */
  branch(ply: number, levels: Levels = this.facts.levels): Table {
    const drawn = Math.min(this.facts.drawn, ply);
    // Unlike a copy, this has nothing to redo.
    const game = Game.from(rewound(this.game, ply));
    return new Table(this.#with(game), { levels, drawn });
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

  #undo(game: Game): boolean {
    const { drawn, shared, levels } = this.facts;
    while (stepsOf(game) > Math.max(drawn, shared)) {
      const wasDeclared = isDeclared(game);
      game.undo();
      if (wasDeclared || levels[game.turn] === null) return true;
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
