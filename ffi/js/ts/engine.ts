import { Game } from "./game.js";
import { Move } from "./move.js";
import type { Limit, Value } from "./names.js";
import { call, mistyped, only, optional, real, seedOrFresh, whole, wide } from "./native.js";
import type { Seed } from "./types.js";
import * as raw from "./wasm/hexad.js";

/** The work ends at the first of these that it meets. */
export interface Limits {
  readonly seconds?: number | undefined;
  /** In plies. For a solver, what takes more to prove is unknown. */
  readonly depth?: number | undefined;
  readonly nodes?: number | bigint | undefined;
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
}

function reportOf<Best>(json: string): Report<Best> {
  const report = JSON.parse(json);
  const line = Move.all(report.line);
  return { ...report, move: line[0] ?? null, line };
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
  solve(game: Game, limits: Limits = {}): Report<Move | null> {
    only(limits, "seconds", "depth", "nodes");
    return reportOf(this.#run(game, limits, (engine, ...input) => engine.solve(...input)));
  }

  #run(
    game: Game,
    options: SearchOptions,
    work: (engine: raw.Engine, game: raw.Game, limits: raw.Limits) => string,
  ): string {
    const limits = [
      optional(options.seconds, "seconds", real),
      optional(options.depth, "depth", whole),
      optional(options.nodes, "nodes", wide),
      optional(options.level, "level", whole),
      seedOrFresh(options.seed),
    ] as const;
    return this.#withTable((engine) => {
      const [original, made] = [Game.rawOf(game), raw.Limits.create(...limits)];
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
