import { Game, GameRecord, games, Move, type Verdict } from "hexad";
import { ask } from "./engine/ask";
import type { Analysis } from "./engine/tasks";
import { keep, offer, resume } from "./shelf";
import { rewound, Table } from "./table";
import type { Words } from "./words";

/** A message, in whichever language the page speaks when it is drawn. */
export interface Notice {
  readonly text: (words: Words) => unknown;
  readonly isBad?: boolean;
  readonly action?: { readonly label: (words: Words) => string; act(): void };
}

interface Listener {
  onChange(): void;
  onHint(move: Move): void;
}

type Subject = "reply" | "analysis" | "hint" | "review";

/** A newcomer can beat it. */
export const FIRST_LEVEL = 1;

/** The engine waits so long, in milliseconds, so that the move before its own is seen. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 100 : 650;

function firstGame(name: string): Table {
  const levels = { white: null, black: FIRST_LEVEL };
  return offer(new Table(new GameRecord(new Game(name)), { levels }));
}

/** What this tab is doing: its table, the ply in view, and the engine's work on them. */
export class Session {
  table = resume() ?? firstGame(games()[0] as string);
  /** The table's game, or an earlier ply of it. */
  shown = this.table.game;
  analysis: Analysis | null = null;
  hint: Move | "asked" | null = null;
  /** The verdicts so far, once a review has been asked for. */
  verdicts: Verdict[] | null = null;
  notice: Notice | null = null;
  /** The computer is to move, but the engine has failed. */
  isStalled = false;
  readonly #listener: Listener;
  /** Each is aborted when what it was asked about changes, so no stale answer arrives. */
  readonly #work = new Map<Subject, AbortController>();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get isLive(): boolean {
    return this.shown === this.table.game;
  }

  get isPersonsTurn(): boolean {
    return this.isLive && this.table.isPersonsTurn;
  }

  /** The verdict on the move that was played next, if that was a mistake. */
  get mistake(): Verdict | undefined {
    const verdict = this.verdicts?.[this.shown.ply];
    return verdict?.mark ? verdict : undefined;
  }

  sitAt(table: Table): void {
    this.change(() => {
      this.table = table;
    });
  }

  switchTo(name: string): void {
    const kept = resume(name);
    this.sitAt(kept ?? firstGame(name));
    if (!kept && name === "hatszog") this.mention({ text: (words) => words.starterIsFavoured });
  }

  /** Every change of the game goes through here. It is then kept, shown and answered. */
  change(edit: (table: Table) => void = () => {}): void {
    this.#restart("review");
    this.verdicts = null;
    this.notice = null;
    edit(this.table);
    this.save();
    void this.#reply();
    this.view(this.table.game.ply);
  }

  save(): void {
    try {
      keep(this.table);
    } catch {
      this.notice = { text: (words) => words.notKept, isBad: true };
    }
  }

  view(ply: number): void {
    const { game } = this.table;
    this.shown = ply >= game.ply ? game : rewound(game, ply);
    this.#restart("hint");
    this.hint = null;
    this.analyse(this.analysis !== null);
    if (this.mistake) this.#listener.onHint(this.mistake.best);
  }

  analyse(isOn: boolean): void {
    const signal = this.#restart("analysis");
    const isOver = this.shown.outcome !== null;
    this.analysis = isOn ? { depth: 0, lines: [], isDone: isOver } : null;
    this.#listener.onChange();
    if (!isOn || isOver) return;
    ask("analyse", this.shown, signal, (analysis) => {
      this.analysis = analysis;
      this.#listener.onChange();
    }).catch(() => {
      this.analysis = null;
      this.#engineFailed(() => this.analyse(true));
    });
  }

  review(): void {
    const verdicts: Verdict[] = [];
    this.verdicts = verdicts;
    this.#listener.onChange();
    ask("review", this.table.game, this.#restart("review"), (verdict) => {
      // A clone has lost its notation's methods, which the library's own object has.
      const [move, best] = [verdict.move, verdict.best].map(({ value }) => Move.fromValue(value));
      verdicts.push({ ...verdict, move, best } as Verdict);
      this.#listener.onChange();
    }).catch(() => {
      this.verdicts = null;
      this.#engineFailed(() => this.review());
    });
  }

  async askForHint(): Promise<void> {
    this.hint = "asked";
    this.#listener.onChange();
    try {
      const found = this.#provenMove ?? (await ask("hint", this.shown, this.#restart("hint")));
      // The analysis may have found a proof meanwhile.
      this.suggest(this.#provenMove ?? found);
    } catch {
      this.hint = null;
      this.#engineFailed(() => this.askForHint());
    }
  }

  /** The player has begun a move of their own, which a late hint must not replace. */
  dropHint(): void {
    if (this.hint === null) return;
    this.#restart("hint");
    this.hint = null;
    this.#listener.onChange();
  }

  suggest(text: string): void {
    this.#restart("hint");
    this.hint = this.shown.parseMove(text);
    this.#listener.onChange();
    this.#listener.onHint(this.hint);
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.#listener.onChange();
  }

  /** Tells it, unless something is being told already. */
  mention(notice: Notice | null): void {
    this.tell(this.notice ?? notice);
  }

  /** The analysis's best move, if it is proven to be that. Any move is proven to lose a lost game. */
  get #provenMove(): string | undefined {
    const [best] = this.analysis?.lines ?? [];
    const isProven = best && (best.value === "win" || best.margin !== null);
    return isProven ? best.moves[0] : undefined;
  }

  #restart(subject: Subject): AbortSignal {
    const work = new AbortController();
    this.#work.get(subject)?.abort();
    this.#work.set(subject, work);
    return work.signal;
  }

  async #reply(): Promise<void> {
    const signal = this.#restart("reply");
    const level = this.table.levelToMove;
    this.isStalled = false;
    if (level === null) return;
    try {
      const [move] = await Promise.all([
        ask("move", { game: this.table.game, level }, signal),
        new Promise((done) => setTimeout(done, PAUSE)),
      ]);
      if (signal.aborted) return;
      // Whoever is looking back, or reading a message, is left to it.
      const earlier = this.isLive ? null : this.shown.ply;
      const { notice } = this;
      this.change((table) => table.play(move));
      if (earlier !== null) this.view(earlier);
      this.mention(notice);
    } catch {
      this.isStalled = true;
      this.#engineFailed(() => {});
    }
  }

  #engineFailed(retry: () => void): void {
    const act = (): void => {
      if (this.isStalled) void this.#reply();
      this.tell(null);
      retry();
    };
    const action = { label: (words: Words) => words.retry, act };
    this.tell({ text: (words) => words.engineFailed, isBad: true, action });
  }
}
