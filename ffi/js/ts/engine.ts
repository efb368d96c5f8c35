import {
  flag,
  list,
  mistyped,
  OutOfRange,
  only,
  optional,
  real,
  seedOrFresh,
  text,
  whole,
  wide,
} from "./arguments.js";
import { adopt, type Game, moveValue, use } from "./game.js";
import { type Move, moveOf, movesOf } from "./move.js";
import type { Limit, Value } from "./names.js";
import { call, isDoomed, lend } from "./native.js";
import type { Seed } from "./types.js";
import { fromRaw, type Verdict } from "./verdict.js";
import * as raw from "./wasm/hexad.js";

/** The options that every call that thinks takes. The work ends at the first limit that it meets. */
export interface EvenStartOptions {
  readonly seconds?: number | undefined;
  readonly nodes?: number | bigint | undefined;
  /** Lifts the default limit. It cannot be combined with another limit. */
  readonly infinite?: boolean | undefined;
  /**
   * Cancels the work once `aborted` is true. It lifts no limit, not even the default one.
   * No timer or event runs on this thread meanwhile, so abort it from `onDepth`, or let a getter
   * read memory that another thread writes.
   */
  readonly signal?: { readonly aborted: boolean } | undefined;
}

/** The options that a search and a solver share. */
export interface Limits extends EvenStartOptions {
  /** The plies to look ahead. A solver leaves unknown what takes more to prove. */
  readonly depth?: number | undefined;
  /** So many of the best moves get a report each. */
  readonly lines?: number | "all" | undefined;
  /** The only moves to choose among. Each gets a report, unless `lines` asks for fewer. */
  readonly moves?: Iterable<Move | string> | undefined;
}

export interface SolveOptions extends Limits {
  /** Proves by how many pips a game of Hatszög is won or lost. */
  readonly margin?: boolean | undefined;
}

export interface SearchOptions extends Limits {
  /** From 1 to 8. With a seed, a level plays the same move on every platform. */
  readonly level?: number | undefined;
  /** Varies a level's choices, and is refused without a level. The default is a fresh seed. */
  readonly seed?: Seed | undefined;
  /** Is called after each completed depth. If it throws, the search ends with that error. */
  readonly onDepth?: ((report: Report) => void) | undefined;
}

/** The limits hold for each position, and the default is one second. */
export interface ReviewOptions extends Pick<Limits, "seconds" | "nodes" | "depth" | "signal"> {
  /** Is called after each move is judged. If it throws, the review ends with that error. */
  readonly onVerdict?: ((verdict: Verdict) => void) | undefined;
}

/** What a search or a solver has found, for the mover. */
export interface Report<Best = Move> {
  /** A solver gives null for a finished game, or if a limit came before it had proven any move. */
  readonly move: Best;
  /** The expected moves, from `move` on. */
  readonly line: readonly Move[];
  /** An estimate below 10,000 either way, or ±30,000 less the plies to a forced end. */
  readonly score: number;
  /** The mover's expected result, from 0 for a loss to 1 for a win. Only a proof gives 0 or 1. */
  readonly chance: number;
  /** What is proven. */
  readonly value: Value;
  /** Six MaKING: to a forced end. From a solver they are the fewest. */
  readonly plies: number | null;
  readonly depth: number;
  readonly nodes: number;
  readonly seconds: number;
  /** What ended the work, if not its answer. */
  readonly limit: Limit | null;
  /** Hatszög: the opponent's final sum less the mover's, if that is proven. */
  readonly margin: number | null;
  /** One for each of the best moves, best first, and for the same player. */
  readonly lines: readonly Report[];
}

interface RawReport extends Omit<Report, "move" | "line" | "lines"> {
  move: number | null;
  line: number[];
  lines: RawReport[];
}

function withMoves<Best>(report: RawReport): Report<Best> {
  return {
    ...report,
    move: (report.move === null ? null : moveOf(report.move)) as Best,
    line: movesOf(report.line),
    lines: report.lines.map(withMoves<Move>),
  };
}

const reportOf = <Best>(json: string): Report<Best> => withMoves(JSON.parse(json));

const EVEN_START_OPTIONS = ["seconds", "nodes", "infinite", "signal"] as const;
const LIMITS = [...EVEN_START_OPTIONS, "depth", "lines", "moves"] as const;

/** Calls within each other's callbacks share the module's stack, which more would overflow. */
const MOST_NESTED = 8;
let nested = 0;

/** One call that thinks. An error of its user's callbacks cancels it, and is thrown at its end. */
class Job {
  readonly #options: SearchOptions & SolveOptions;
  /** An error that crossed the module would leave its table locked, so it waits here. */
  #failure: { error: unknown } | undefined;

  constructor(options: SearchOptions & SolveOptions) {
    this.#options = options;
  }

  /** Runs the user's code, unless some has thrown already. */
  callBack<T>(callback: () => T): T | undefined {
    try {
      return this.#failure ? undefined : callback();
    } catch (error) {
      this.#failure = { error };
      return undefined;
    }
  }

  /** The call that gets these frees them. `game` reads the moves that were given as text. */
  limits(game?: Game): raw.Limits {
    const options = this.#options;
    const seconds = optional(options.seconds, "seconds", real);
    const depth = optional(options.depth, "depth", whole);
    const nodes = optional(options.nodes, "nodes", wide);
    const infinite = optional(options.infinite, "infinite", flag) ?? false;
    const signal = optional(options.signal, "the signal", abortable);
    const level = optional(options.level, "level", whole);
    const hasLevelOrSeed = level !== undefined || options.seed !== undefined;
    const seed = hasLevelOrSeed ? seedOrFresh(options.seed) : undefined;
    const lines = options.lines === "all" ? 2 ** 32 - 1 : optional(options.lines, "lines", whole);
    const valuesOf = (all: unknown, name: string) =>
      Uint32Array.from(list(all, name, (move) => moveValue(game as Game, move)));
    const moves = optional(options.moves, "the moves", valuesOf);
    const margin = optional(options.margin, "margin", flag) ?? false;

    const isCancelled = (): boolean => {
      const isAborted = this.callBack(() => signal?.aborted);
      return Boolean(isAborted || this.#failure || isDoomed());
    };
    const limits = raw.Limits.create(seconds, depth, nodes, infinite, isCancelled).with_choice(
      lines,
      moves,
      margin,
    );
    return seed === undefined ? limits : limits.with_level(level, seed);
  }

  run<T>(work: () => T): T {
    if (nested >= MOST_NESTED) throw new OutOfRange("too many searches run within one another");
    nested++;
    try {
      const result = call(work);
      if (this.#failure) throw this.#failure.error;
      if (isDoomed())
        throw new Error("an exception within a callback has ended this call of hexad");
      return result;
    } catch (error) {
      // A cancelled even start throws too, but the user's error is the cause.
      throw this.#failure ? this.#failure.error : error;
    } finally {
      nested--;
    }
  }
}

function callable(value: unknown, name: string): void {
  if (typeof value !== "function") throw mistyped(name, "a function", value);
}

function abortable(value: unknown, name: string): { readonly aborted: unknown } {
  if (typeof value === "object" && value !== null && "aborted" in value) return value;
  throw mistyped(name, "an AbortSignal, or have its `aborted`", value);
}

/**
 * A game that has begun with some plies by lot, after which neither player is clearly ahead. Either
 * the margin is proven to be within 3 pips, or an estimate decided.
 *
 * It can take a second or two in standard Hatszög, so call it in a worker. It throws a `HexadError`
 * of the kind "stopped" if it is cancelled, and of the kind "limit" at a limit, by default 60 seconds.
 */
export function evenStart(
  rules: string,
  seed?: Seed,
  options: EvenStartOptions = {},
): { game: Game; isProven: boolean } {
  const job = new Job(only(options, ...EVEN_START_OPTIONS));
  return job.run(() => {
    const even = raw.EvenStart.draw(text(rules, "the rules"), seedOrFresh(seed), job.limits());
    return { isProven: even.is_proven(), game: adopt(even.into_game()) };
  });
}

function withTable<T>(mebibytes: number | undefined, work: (engine: raw.Engine) => T): T {
  return call((instance) => {
    if (instance.table?.users === 0 && instance.table.mebibytes !== mebibytes) {
      instance.table.engine.free();
      instance.table = undefined;
    }
    instance.table ??= { engine: raw.Engine.create(mebibytes), mebibytes, users: 0 };
    const table = instance.table;
    // A callback has asked for another size, while its caller is using the shared table.
    if (table.mebibytes !== mebibytes) return lend(raw.Engine.create(mebibytes), work);
    table.users++;
    try {
      return work(table.engine);
    } finally {
      table.users--;
    }
  });
}

type Work = (engine: raw.Engine, game: raw.Game, limits: raw.Limits) => string;

function think({ mebibytes }: Engine, job: Job, game: Game, work: Work): string {
  // The limits live in the module, so whatever is no game is refused before they are made.
  use(game, () => {});
  const onTable = (engine: raw.Engine): string => {
    const limits = job.limits(game);
    return work(
      engine,
      use(game, (copy) => copy.copy()),
      limits,
    );
  };
  return job.run(() => withTable(mebibytes, onTable));
}

/** Searches and solves on the calling thread. In a page, use it in a Web Worker. */
export class Engine {
  /** @internal */
  readonly mebibytes: number | undefined;

  constructor(options: { readonly tableMib?: number | undefined } = {}) {
    this.mebibytes = optional(only(options, "tableMib").tableMib, "tableMib", whole);
    withTable(this.mebibytes, () => {});
  }

  /** Finds a legal move within the limits given, or in one second. */
  search(game: Game, options: SearchOptions = {}): Report {
    const { onDepth } = only(options, ...LIMITS, "level", "seed", "onDepth");
    optional(onDepth, "onDepth", callable);
    const job = new Job(options);
    const listener = onDepth && ((json: string) => job.callBack(() => onDepth(reportOf(json))));
    return reportOf(
      think(this, job, game, (engine, copy, limits) => engine.search(copy, limits, listener)),
    );
  }

  /** Proves the value for the mover. At a limit, by default 60 seconds, it is "unknown". */
  solve(game: Game, options: SolveOptions = {}): Report<Move | null> {
    const job = new Job(only(options, ...LIMITS, "margin"));
    return reportOf(think(this, job, game, (engine, copy, limits) => engine.solve(copy, limits)));
  }

  /** Judges each move of a game. If it is cancelled, it gives the verdicts that it has finished. */
  review(game: Game, options: ReviewOptions = {}): Verdict[] {
    const { onVerdict } = only(options, "seconds", "nodes", "depth", "signal", "onVerdict");
    optional(onVerdict, "onVerdict", callable);
    const job = new Job(options);
    const listener = (json: string) => job.callBack(() => onVerdict?.(fromRaw(JSON.parse(json))));
    const found = think(this, job, game, (engine, copy, limits) =>
      engine.review(copy, limits, listener),
    );
    return JSON.parse(found).map(fromRaw);
  }
}
