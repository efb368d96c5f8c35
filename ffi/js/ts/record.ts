import { entries, list, text, whole } from "./arguments.js";
import { HexadError } from "./error.js";
import { adopt, type Game, use } from "./game.js";
import { call, isDoomed, lend } from "./native.js";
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
  /** @internal */
  readonly notes = { comments: new Map<number, string[]>(), marks: new Map<number, Mark>() };
  /** @internal The game as it was when the notes were last looked at. */
  declare readonly noted: { game: Game | undefined };

  constructor(
    game: Game,
    tags: Readonly<Record<string, string>> | ReadonlyMap<string, string> = {},
  ) {
    use(game, () => {});
    this.game = game;
    this.tags = new Map(entries(tags, "the tags"));
    // It is not enumerable, so a clone or a comparison passes over it.
    Object.defineProperty(this, "noted", { value: Object.seal({ game: undefined }) });
  }

  /** By the number of moves before them. */
  get comments(): Map<number, string[]> {
    return freshNotes(this).comments;
  }

  set comments(comments: Map<number, string[]>) {
    freshNotes(this).comments = comments;
  }

  /** By the move's number, from 1. */
  get marks(): Map<number, Mark> {
    return freshNotes(this).marks;
  }

  set marks(marks: Map<number, Mark>) {
    freshNotes(this).marks = marks;
  }

  /** Reads text or JSON that holds exactly one game. */
  static parse(file: string): GameRecord {
    return call(() => recordOf(raw.Record.parse(text(file, "a record"))));
  }

  /** Reads every game of a file. One that is refused gives its error, and the next is still read. */
  static parseAll(file: string): (GameRecord | HexadError)[] {
    const readAll = (reader: raw.Reader) => {
      const found: (GameRecord | HexadError)[] = [];
      for (let next = readNext(reader); next; next = readNext(reader)) found.push(next);
      return found;
    };
    return call(() => lend(raw.Reader.create(text(file, "a record")), readAll));
  }

  /** Gives each mistake a mark and a comment, in place of any earlier review's. */
  annotate(verdicts: Iterable<Verdict>): void {
    const json = JSON.stringify(
      list(verdicts, "the verdicts", (it, name) => toRaw(it, name, this.game)),
    );
    const annotated = asRaw(this, (record) => {
      record.annotate(json);
      return record.notes();
    });
    const { comments, marks }: Notes = JSON.parse(annotated);
    this.comments = new Map(comments);
    this.marks = new Map(marks);
  }

  /** The record as text, as it is saved. */
  toString(): string {
    return asRaw(this, (record) => record.format(false));
  }

  /** The record as one line of JSON, as it is saved. */
  toJsonLine(): string {
    return asRaw(this, (record) => record.format(true));
  }

  /** Lets `JSON.stringify` write the record, also within a message. */
  toJSON(): unknown {
    return JSON.parse(this.toJsonLine());
  }
}

/** The record's notes, without those of any move that was taken back. */
function freshNotes({ game, notes, noted }: GameRecord): GameRecord["notes"] {
  const earlier = noted.game;
  if (earlier?.equals(game)) return notes;
  noted.game = game.copy();
  if (!earlier) return notes;
  const shared = use(game, (now) => use(earlier, (then) => then.shared_positions(now)));
  for (let ply = earlier.ply; ply >= shared; ply--) {
    notes.comments.delete(ply);
    notes.marks.delete(ply);
  }
  earlier.free();
  return notes;
}

function recordOf(read: raw.Record): GameRecord {
  const { tags, comments, marks, warnings }: Notes = JSON.parse(read.notes());
  const record = new GameRecord(adopt(read.into_game()), new Map(tags));
  if (comments.length > 0) record.comments = new Map(comments);
  if (marks.length > 0) record.marks = new Map(marks);
  record.warnings = warnings;
  return record;
}

function readNext(reader: raw.Reader): GameRecord | HexadError | undefined {
  try {
    const read = call(() => reader.read());
    return read && recordOf(read);
  } catch (error) {
    if (error instanceof HexadError && !isDoomed()) return error;
    throw error;
  }
}

/** Runs `work` on a record as the module holds it. */
function asRaw(
  { game, tags, comments, marks }: GameRecord,
  work: (record: raw.Record) => string,
): string {
  const fillAndWork = (record: raw.Record): string => {
    for (const [name, value] of tags) {
      record.add_tag(text(name, "a tag's name"), text(value, "a tag's value"));
    }
    for (const [ply, texts] of comments) {
      for (const comment of list(texts, "a ply's comments", text)) {
        record.add_comment(whole(ply, "ply"), comment);
      }
    }
    for (const [ply, mark] of marks) record.set_mark(whole(ply, "ply"), text(mark, "a mark"));
    return work(record);
  };
  return use(game, (copy) => lend(raw.Record.create(copy), fillAndWork));
}
