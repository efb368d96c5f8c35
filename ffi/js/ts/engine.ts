import { Game } from "./game.js";
import { Move } from "./move.js";
import type { Limit, Value } from "./names.js";
import {
  call,
  list,
  mistyped,
  only,
  optional,
  real,
  seedOrFresh,
  text,
  whole,
  wide,
} from "./native.js";
import type { Seed } from "./types.js";
import * as raw from "./wasm/hexad.js";

/** The work ends at the first of these that it meets. */
export interface Limits {
  readonly seconds?: number | undefined;
  /** In plies. For a solver, what takes more to prove is unknown. */
  readonly depth?: number | undefined;
  readonly nodes?: number | bigint | undefined;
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
  /** Varies a level's choices. Without one, they are fresh. */
  readonly seed?: Seed | undefined;
  /** Hears of each completed depth. */
  readonly onDepth?: ((report: Report) => void) | undefined;
  /** Looked at after each depth, since nothing else runs on this thread meanwhile. */
  readonly signal?: { readonly aborted: boolean } | undefined;
}

/** What a search or a solver has found, for the mover. */
export interface Report<Best = Move> {
  /** From a solver, null if the game is over. */
  readonly move: Best;
  /** The expected moves, from `move` on. */
  readonly line: readonly Move[];
  /** Below 10,000 either way, where 200 is about a 73% chance; or ±30,000 less the plies. */
  readonly score: number;
  /** What is proven. */
  readonly value: Value;
  /** Six MaKING: to a forced end. From a solver they are the fewest. */
  readonly plies: number | null;
  readonly depth: number;
  readonly nodes: number;
  readonly seconds: number;
  /** What ended the work, if not its answer. */
  readonly limit: Limit | null;
  /** Hatszög: the opponent's final sum less the mover's, if that was asked for and proven. */
  readonly margin: number | null;
  /** One for each of the best moves, best first, and for the same player. */
  readonly lines: readonly Report[];
}

type Raw = Omit<Report, "move" | "line" | "lines"> & { line: number[]; lines: Raw[] };

function withMoves<Best>(report: Raw): Report<Best> {
  const line = Move.all(report.line);
  return {
    ...report,
    move: (line[0] ?? null) as Best,
    line,
    lines: report.lines.map(withMoves<Move>),
  };
}

const reportOf = <Best>(json: string): Report<Best> => withMoves(JSON.parse(json));

/**
 * A game that has begun with some plies by lot, after which neither player is clearly ahead. It
 * takes about ten seconds in standard Hatszög, so call it in a worker. Either the margin is proven to
 * be within 3 pips, or an estimate decided.
 */
export function evenStart(rules: string, seed?: Seed): { game: Game; isProven: boolean } {
  const even = call(() => raw.EvenStart.draw(text(rules, "the rules"), seedOrFresh(seed)));
  return { isProven: even.is_proven(), game: Game.adopt(even.into_game()) };
}

/** No search depends on an earlier one, so all engines share one table, and none needs freeing. */
let idle: { engine: raw.Engine; mebibytes: number | undefined } | undefined;

/** The searches that run within each other's `onDepth`. Many would overflow the module's stack. */
let nested = 0;

/** Searches and solves on the calling thread. In a page, use it in a Web Worker. */
export class Engine {
  readonly #mebibytes: number | undefined;

  constructor(options: { readonly tableMib?: number | undefined } = {}) {
    this.#mebibytes = optional(only(options, "tableMib").tableMib, "tableMib", whole);
    this.#withTable(() => {});
  }

  /** Finds a legal move within the limits given, or in one second. */
  search(game: Game, options: SearchOptions = {}): Report {
    const { onDepth, signal } = only(
      options,
      "seconds",
      "depth",
      "nodes",
      "lines",
      "moves",
      "level",
      "seed",
      "onDepth",
      "signal",
    );
    if (onDepth !== undefined && typeof onDepth !== "function")
      throw mistyped("onDepth", "a function", onDepth);
    const thrown: unknown[] = [];
    const mustStop = (json: string): boolean => {
      try {
        if (thrown.length === 0) onDepth?.(reportOf(json));
      } catch (error) {
        thrown.push(error);
      }
      return thrown.length > 0 || Boolean(signal?.aborted);
    };
    const listener = onDepth || signal ? mustStop : undefined;
    const json = this.#run(game, options, (engine, ...input) => engine.search(...input, listener));
    if (thrown.length > 0) throw thrown[0];
    return reportOf(json);
  }

  /** Proves the value for the mover. At a limit it is "unknown"; with none it may not end. */
  solve(game: Game, limits: SolveOptions = {}): Report<Move | null> {
    only(limits, "seconds", "depth", "nodes", "lines", "moves", "margin");
    return reportOf(this.#run(game, limits, (engine, ...input) => engine.solve(...input)));
  }

  #run(
    game: Game,
    options: SearchOptions & SolveOptions,
    work: (engine: raw.Engine, game: raw.Game, limits: raw.Limits) => string,
  ): string {
    const limits = [
      optional(options.seconds, "seconds", real),
      optional(options.depth, "depth", whole),
      optional(options.nodes, "nodes", wide),
      optional(options.level, "level", whole),
      seedOrFresh(options.seed),
    ] as const;
    const lines = options.lines === "all" ? 2 ** 31 : optional(options.lines, "lines", whole);
    const value = (move: unknown) =>
      (move instanceof Move ? move : game.parseMove(move as string)).value;
    const moves = optional(options.moves, "the moves", (all, name) =>
      Uint32Array.from(list(all, name, value)),
    );
    return this.#withTable((engine) => {
      const original = Game.rawOf(game);
      const made = raw.Limits.create(...limits).choosing(lines, moves, Boolean(options.margin));
      return work(engine, original.copy(), made);
    });
  }

  /** A search from `onDepth` finds the table taken, and gets another. */
  #withTable<T>(work: (engine: raw.Engine) => T): T {
    if (nested >= 8) throw new RangeError("too many searches run within one another");
    const [spare, mebibytes] = [idle, this.#mebibytes];
    idle = undefined;
    if (spare?.mebibytes !== mebibytes) spare?.engine.free();
    const engine =
      spare && spare.mebibytes === mebibytes
        ? spare.engine
        : call(() => raw.Engine.create(mebibytes));
    nested++;
    try {
      return call(() => work(engine));
    } finally {
      nested--;
      keep(engine, mebibytes);
    }
  }
}

function keep(engine: raw.Engine, mebibytes: number | undefined): void {
  idle?.engine.free();
  idle = { engine, mebibytes };
}
