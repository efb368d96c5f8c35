import { HexadError } from "./error.js";
import { Game } from "./game.js";
import { call, entries, list, text, whole } from "./native.js";
import { toRaw, type Verdict } from "./verdict.js";
import * as raw from "./wasm/hexad.js";

export type Mark = "!" | "?" | "!!" | "??" | "!?" | "?!";

/** A doubt about a tag or a comment. It is data: nothing prints or throws it. */
export interface Warning {
  readonly line: number;
  readonly message: string;
}

interface Notes {
  tags: [string, string][];
  comments: [number, string[]][];
  marks: [number, Mark][];
  warnings: Warning[];
}

/**
 * A whole game, with what people wrote about it. Its parts are yours to change. Notes belong to
 * their moves: when a move is taken back in `game`, its mark and comments go too.
 */
export class GameRecord {
  game: Game;
  /** Other than Rules, Start and Result, which follow from the game. */
  tags: Map<string, string>;
  /** The reader's doubts about tags and comments. */
  warnings: readonly Warning[] = [];
  #comments = new Map<number, string[]>();
  #marks = new Map<number, Mark>();
  /** The game as it was when the notes were last looked at, in the form that needs no freeing. */
  #notedGame: string | undefined;

  constructor(
    game: Game,
    tags: Readonly<Record<string, string>> | ReadonlyMap<string, string> = {},
  ) {
    Game.rawOf(game);
    this.game = game;
    this.tags = new Map(entries(tags, "the tags"));
  }

  /** By the number of moves before them. */
  get comments(): Map<number, string[]> {
    this.#dropStaleNotes();
    return this.#comments;
  }

  set comments(comments: Map<number, string[]>) {
    this.#dropStaleNotes();
    this.#comments = comments;
  }

  /** By the move's number, from 1. */
  get marks(): Map<number, Mark> {
    this.#dropStaleNotes();
    return this.#marks;
  }

  set marks(marks: Map<number, Mark>) {
    this.#dropStaleNotes();
    this.#marks = marks;
  }

  #dropStaleNotes(): void {
    const game = Game.rawOf(this.game);
    const noted = this.#notedGame;
    this.#notedGame = call(() => game.freeze());
    if (noted === undefined || noted === this.#notedGame) return;
    for (const ply of call(() => raw.stale_plies(noted, game))) {
      this.#comments.delete(ply);
      this.#marks.delete(ply);
    }
  }

  /** Reads text or JSON that holds exactly one game. */
  static parse(file: string): GameRecord {
    return GameRecord.#of(call(() => raw.Record.parse(text(file, "a record"))));
  }

  /** Reads every game of a file. One that is refused gives its error, and the next is still read. */
  static parseAll(file: string): (GameRecord | HexadError)[] {
    const reader = call(() => raw.Reader.create(text(file, "a record")));
    const found: (GameRecord | HexadError)[] = [];
    try {
      for (;;) {
        try {
          const record = call(() => reader.read());
          if (!record) return found;
          found.push(GameRecord.#of(record));
        } catch (error) {
          if (!(error instanceof HexadError)) throw error;
          found.push(error);
        }
      }
    } finally {
      reader.free();
    }
  }

  static #of(read: raw.Record): GameRecord {
    const { tags, comments, marks, warnings }: Notes = JSON.parse(read.notes());
    const record = new GameRecord(Game.adopt(read.into_game()), new Map(tags));
    if (comments.length > 0) record.comments = new Map(comments);
    if (marks.length > 0) record.marks = new Map(marks);
    record.warnings = warnings;
    return record;
  }

  /** Runs `work` on this record as the module holds it. */
  #asRaw(work: (record: raw.Record) => string): string {
    const record = raw.Record.create(Game.rawOf(this.game));
    try {
      return call(() => {
        for (const [name, value] of this.tags)
          record.add_tag(text(name, "a tag's name"), text(value, "a tag's value"));
        for (const [ply, texts] of this.comments) {
          for (const comment of list(texts, "a ply's comments", text))
            record.add_comment(whole(ply, "ply"), comment);
        }
        for (const [ply, mark] of this.marks)
          record.set_mark(whole(ply, "ply"), text(mark, "a mark"));
        return work(record);
      });
    } finally {
      record.free();
    }
  }

  /** Gives each mistake a mark and a comment, in place of any earlier review's. */
  annotate(verdicts: Iterable<Verdict>): void {
    const json = JSON.stringify(list(verdicts, "the verdicts", toRaw));
    const annotated = this.#asRaw((record) => {
      record.annotate(json);
      return record.notes();
    });
    const { comments, marks }: Notes = JSON.parse(annotated);
    this.comments = new Map(comments);
    this.marks = new Map(marks);
  }

  /** The record as text, as it is saved. */
  toString(): string {
    return this.#asRaw((record) => record.format(false));
  }

  /** The record as one line of JSON, as it is saved. */
  toJsonLine(): string {
    return this.#asRaw((record) => record.format(true));
  }

  /** Lets `JSON.stringify` write the record, also within a message. */
  toJSON(): unknown {
    return JSON.parse(this.toJsonLine());
  }
}
