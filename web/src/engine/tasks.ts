// What the worker can do. Games cross as structured clones, and moves as their text.

import { Engine, evenStart, Game, HexadError, type Report, type Verdict } from "hexad";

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
/** Nodes rather than seconds, so that a slow phone judges as well as a desktop. */
const REVIEW_NODES = 400_000;

function forecast({ chance, value, plies, margin, line }: Report): Forecast {
  return { chance, value, plies, margin, moves: line.map(String) };
}

/** What a proof has settled replaces what was known. The rest stays, should it run out of time. */
function improved(known: Forecast[], proof: Report<unknown>, hasMargins: boolean): Forecast[] {
  const isSettled = (line: Report): boolean =>
    hasMargins ? line.margin !== null : line.value !== "unknown";
  const proved = proof.lines.filter(isSettled).map(forecast);
  const isAlike = (one: Forecast, other: Forecast): boolean => one.moves[0] === other.moves[0];
  const others = known.filter((old) => !proved.some((line) => isAlike(line, old)));
  const lost = proof.value === "loss" ? ({ value: "loss", chance: 0 } as const) : {};
  const lines = [...proved, ...others.map((line) => ({ ...line, ...lost }))];
  return lines.sort((one, other) => other.chance - one.chance).slice(0, LINES);
}

export const TASKS = {
  move({ game, level }: { game: Game; level: number }, tell: Tell<string>): void {
    tell(String(new Engine().search(Game.from(game), { level }).move));
  },

  /** In Hatszög the solver often has a proof long before the search would. */
  hint(data: Game, tell: Tell<string>): void {
    const game = Game.from(data);
    const engine = new Engine();
    const proof = game.name === "hatszog" ? engine.solve(game, { seconds: 2, margin: true }) : null;
    const isGood = proof?.move && (proof.value !== "loss" || proof.margin !== null);
    tell(String(isGood ? proof.move : engine.search(game).move));
  },

  /** Null if these rules have none. A slow phone may need more than the default minute. */
  evenStart(rules: string, tell: Tell<Game | null>): void {
    try {
      tell(evenStart(rules, undefined, { infinite: true }).game);
    } catch (error) {
      if (!(error instanceof HexadError && error.kind === "argument")) throw error;
      tell(null);
    }
  },

  review(game: Game, tell: Tell<Verdict>): void {
    new Engine().review(Game.from(game), { nodes: REVIEW_NODES, onVerdict: tell });
  },

  /** Estimates come first. Hatszög is then proved: its result, and after that its margin. */
  analyse(data: Game, tell: Tell<Analysis>): void {
    const game = Game.from(data);
    const engine = new Engine();
    const isSolvable = game.name === "hatszog";
    let known: Analysis = { depth: 0, lines: [], isDone: false };
    const learn = (news: Partial<Analysis>): void => {
      known = { ...known, ...news };
      tell(known);
    };
    const onDepth = ({ depth, lines }: Report): void =>
      learn({ depth, lines: lines.map(forecast) });
    onDepth(engine.search(game, { lines: LINES, seconds: isSolvable ? 1 : 8, onDepth }));

    for (const margin of isSolvable ? [false, true] : []) {
      if (known.lines.every((line) => line.margin !== null)) break;
      const proof = engine.solve(game, { lines: LINES, seconds: 15, margin });
      if (proof.value === "unknown") break;
      learn({ lines: improved(known.lines, proof, margin) });
    }
    learn({ isDone: true });
  },
};
