// What the worker can do. Games cross as records, and moves as their text.

import { Engine, evenStart, type Game, GameRecord, type Report } from "hexad";

/** One way to go on. Its figures are for the player to move. */
export interface Forecast extends Pick<Report, "chance" | "value" | "plies" | "margin"> {
  readonly moves: string[];
}

export interface Analysis {
  readonly depth: number;
  readonly lines: Forecast[];
  readonly isDone: boolean;
}

type Tell<T> = (answer: T) => void;

const LINES = 3;
const gameOf = (record: string): Game => GameRecord.parse(record).game;

function forecasts({ lines }: Report<unknown>): Forecast[] {
  return lines.map(({ chance, value, plies, margin, line }) => {
    return { chance, value, plies, margin, moves: line.map(String) };
  });
}

export const TASKS = {
  /** Without a level, a second of the engine's best. */
  move({ record, level }: { record: string; level?: number }, tell: Tell<string>): void {
    tell(String(new Engine().search(gameOf(record), { level }).move));
  },

  /** A slow phone may need more than the default minute. Closing the dialog ends the worker. */
  evenStart(rules: string, tell: Tell<string>): void {
    const { game } = evenStart(rules, undefined, { infinite: true });
    tell(String(new GameRecord(game)));
  },

  /** Estimates come first. Hatszög is then proved: its result, and after that its margin. */
  analyse(record: string, tell: Tell<Analysis>): void {
    const [game, engine] = [gameOf(record), new Engine()];
    const isSolvable = game.name === "hatszog";
    let known: Analysis = { depth: 0, lines: [], isDone: false };
    const learn = (report: Report<unknown>, depth = known.depth): void => {
      known = { depth, lines: forecasts(report), isDone: false };
      tell(known);
    };
    const onDepth = (report: Report): void => learn(report, report.depth);
    onDepth(engine.search(game, { lines: LINES, seconds: isSolvable ? 1 : 8, onDepth }));

    for (const margin of isSolvable ? [false, true] : []) {
      const proof = engine.solve(game, { lines: LINES, seconds: 15, margin });
      const isProved = (line?: Report): boolean =>
        margin ? line?.margin != null : line !== undefined && line.value !== "unknown";
      if (proof.value === "unknown" || !isProved(proof.lines[0])) break;
      learn({ ...proof, lines: proof.lines.filter(isProved) });
    }
    tell({ ...known, isDone: true });
  },
};
