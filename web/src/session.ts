import { Game, GameRecord, games, type Move } from "hexad";
import { ask } from "./engine/ask";
import type { Analysis } from "./engine/tasks";
import { keep, resume } from "./shelf";
import { Table } from "./table";
import type { Words } from "./words";

/** A message, in whichever language the page speaks when it is drawn. */
export interface Notice {
  readonly text: (words: Words) => unknown;
  readonly isBad?: boolean;
  readonly retry?: () => void;
}

interface Listener {
  onChange(): void;
  onHint(move: Move): void;
}

/** The engine waits so long, in milliseconds, so that the move before its own is seen. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 100 : 650;

const tableOf = (name: string): Table =>
  resume(name) ?? new Table(new GameRecord(new Game(name)), { white: null, black: 2 });

/** What this tab is doing: its table, the ply in view, and the engine's work on them. */
export class Session {
  table = resume() ?? tableOf(games()[0] as string);
  /** The table's game, or an earlier ply of it. */
  shown = this.table.game;
  analysis: Analysis | null = null;
  hint: Move | "asked" | null = null;
  notice: Notice | null = null;
  readonly #listener: Listener;
  /** Each is aborted when what it was asked about changes, so no stale answer arrives. */
  #work = {
    table: new AbortController(),
    shown: new AbortController(),
    hint: new AbortController(),
  };

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get isLive(): boolean {
    return this.shown === this.table.game;
  }

  get isPersonsTurn(): boolean {
    return this.isLive && !this.shown.outcome && this.table.levelToMove === null;
  }

  sitAt(table: Table): void {
    this.change(() => {
      this.table = table;
    });
  }

  switchTo(name: string): void {
    if (name !== this.table.game.name) this.sitAt(tableOf(name));
  }

  /** Every change of the game goes through here. It is then kept, shown and answered. */
  change(edit: (table: Table) => void = () => {}): void {
    const signal = this.#restart("table");
    edit(this.table);
    this.notice = null;
    try {
      keep(this.table);
    } catch {
      this.notice = { text: (words) => words.notKept, isBad: true };
    }
    this.view(this.table.game.ply);
    void this.#reply(signal);
  }

  view(ply: number): void {
    const { game } = this.table;
    this.shown = ply >= game.ply ? game : this.table.at(Math.max(ply, 0));
    this.analyse(this.analysis !== null);
  }

  analyse(isOn: boolean): void {
    const signal = this.#restart("shown");
    const isOver = this.shown.outcome !== null;
    this.#restart("hint");
    this.hint = null;
    this.analysis = isOn ? { depth: 0, lines: [], isDone: isOver } : null;
    this.#listener.onChange();
    if (!isOn || isOver) return;
    ask("analyse", String(new GameRecord(this.shown)), signal, (analysis) => {
      this.analysis = analysis;
      this.#listener.onChange();
    }).catch(() => this.#engineFailed());
  }

  async askForHint(): Promise<void> {
    this.hint = "asked";
    this.#listener.onChange();
    try {
      const question = { record: String(new GameRecord(this.shown)) };
      this.suggest(await ask("move", question, this.#restart("hint")));
    } catch {
      this.#engineFailed();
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

  #restart(subject: "table" | "shown" | "hint"): AbortSignal {
    this.#work[subject].abort();
    this.#work[subject] = new AbortController();
    return this.#work[subject].signal;
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const level = this.table.levelToMove;
    if (level === null) return;
    try {
      const [move] = await Promise.all([
        ask("move", { record: String(new GameRecord(this.table.game)), level }, signal),
        new Promise((done) => setTimeout(done, PAUSE)),
      ]);
      if (signal.aborted) return;
      // Whoever is looking back, or reading a message, is left to it.
      const [earlier, notice] = [this.isLive ? null : this.shown.ply, this.notice];
      this.change((table) => table.play(move));
      if (earlier !== null) this.view(earlier);
      this.tell(this.notice ?? notice);
    } catch {
      this.#engineFailed();
    }
  }

  #engineFailed(): void {
    this.hint = null;
    if (!this.analysis?.isDone) this.analysis = null;
    this.tell({ text: (words) => words.engineFailed, isBad: true, retry: () => this.change() });
  }
}
