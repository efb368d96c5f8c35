import type { ByPlayer, Cell, Game, Move, MoveFields, Player } from "hexad";
import { HexadError } from "hexad";
import { html, nothing, render, type TemplateResult } from "lit-html";
import "./boards.css";
import { cellsByName, MARGIN, type Marks, type Point } from "./picture";
import { type BoardWords, ENGLISH } from "./words";

export interface View {
  /** Whether the player to move may use the board. */
  readonly isActive: boolean;
  /** Who sits below it. */
  readonly near: Player;
  readonly names: Partial<ByPlayer<string>>;
  /** Cells to warn of. */
  readonly threatened: readonly string[];
  readonly words: BoardWords;
}

/**
 * What both boards share: the seats, the cells as buttons, the keyboard, and refusals.
 * A board never changes its game. It gives a legal move to `onMove`, and waits to be shown again.
 */
export abstract class Board {
  protected game!: Game;
  protected view!: View;
  protected refusal: HexadError | null = null;
  readonly #host: HTMLElement;
  readonly #root = document.createElement("div");
  readonly #onMove: (move: Move) => void;
  #shown = { position: "", ply: Number.NaN };
  #animates = false;
  /** The one cell that the Tab key reaches. */
  #cursor = "";

  constructor(host: HTMLElement, onMove: (move: Move) => void) {
    this.#host = host;
    this.#onMove = onMove;
    // The second half of a double click would act for the next player.
    let clicked = "";
    const guard = (event: MouseEvent): void => {
      if (event.detail <= 1) clicked = this.#shown.position;
      else if (clicked !== this.#shown.position) event.stopPropagation();
    };
    this.#root.addEventListener("click", guard, { capture: true });
  }

  show(game: Game, view: Partial<View> = {}): void {
    const position = `${game.rules} ${game.ply} ${game.position}`;
    const isNew = position !== this.#shown.position;
    const wasActive = this.view?.isActive;
    this.game = game;
    this.view = {
      isActive: !game.outcome,
      near: "white",
      names: {},
      threatened: [],
      words: ENGLISH,
      ...view,
    };
    if (isNew) this.#animates = game.ply === this.#shown.ply + 1;
    if (isNew || (wasActive && !this.view.isActive)) this.forget();
    this.#shown = { position, ply: game.ply };
    if (this.#root.parentNode !== this.#host) this.#host.replaceChildren(this.#root);
    this.draw();
  }

  /** Drops a move that was begun, as Escape does. */
  cancel(): void {
    this.forget();
    this.draw();
  }

  /** Puts the keyboard's focus on the cell that had it last. */
  takeFocus(): void {
    this.#root.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  /** Points out a legal move, without playing it. */
  abstract suggest(move: Move): void;

  protected abstract picture(marks: Marks): TemplateResult;
  /** A player's discs or dice. */
  protected abstract supply(player: Player): TemplateResult;
  protected abstract tally(player: Player): string;
  /** What to do next. */
  protected abstract prompt(): string;
  protected abstract tools(): unknown;
  protected abstract targets(): string[];
  /** What is on each cell that is not empty, in words. */
  protected abstract contents(): Map<string, string>;
  /** Whether a finger drags from the cell, rather than scrolls. */
  protected abstract isDraggable(cell: string): boolean;
  protected abstract tap(cell: string): void;
  protected abstract press(cell: string, event: PointerEvent): void;

  protected forget(): void {
    this.refusal = null;
  }

  /** The move, or null once the library's refusal is kept for drawing. */
  protected build(fields: MoveFields): Move | null {
    try {
      return this.game.buildMove(fields);
    } catch (error) {
      if (!(error instanceof HexadError)) throw error;
      this.refusal = error;
      return null;
    }
  }

  protected play(move: Move | null): void {
    if (move) {
      this.forget();
      this.#onMove(move);
    }
    this.draw();
  }

  protected pointOf({ x, y }: MouseEvent): Point {
    const box = (this.#root.querySelector(".surface") as Element).getBoundingClientRect();
    const scale = (this.game.extent.width + 2 * MARGIN) / box.width;
    return { x: (x - box.x) * scale - MARGIN, y: (y - box.y) * scale - MARGIN };
  }

  protected cellUnder(event: MouseEvent | null): string | null {
    const point = event && this.pointOf(event);
    return point && this.game.cellAt(point.x, point.y);
  }

  protected reveal(selector: string): HTMLElement | null {
    const element = this.#root.querySelector<HTMLElement>(selector);
    element?.scrollIntoView({ block: "nearest" });
    return element;
  }

  protected focus(selector: string): void {
    this.reveal(selector)?.focus({ preventScroll: true });
  }

  protected draw(): void {
    const { game, view } = this;
    const hadFocus = this.#root.contains(document.activeElement);
    const targets = view.isActive ? this.targets() : [];
    const faults = this.refusal?.cells ?? [];
    const { width, height } = game.extent;
    const said = this.refusal ? view.words.refusal(this.refusal) : view.isActive && this.prompt();
    const surface = `--columns: ${width + 2 * MARGIN}; --rows: ${height + 2 * MARGIN}`;
    render(
      html`<div class="hexad-board ${game.name}" style=${surface} @keydown=${this.#onKey}>
        ${this.#seat(view.near === "white" ? "black" : "white")}
        <div class="stage">
          <div class="surface" @click=${this.#onClick} @pointerdown=${this.#onPress}>
            ${this.picture({ targets, faults, threatened: view.threatened, animates: this.#animates })}
            ${this.#grid(targets, faults)}
          </div>
        </div>
        <div class="bar">
          <p class=${this.refusal ? "refusal" : "prompt"} role="status">${said || nothing}</p>
          ${view.isActive ? this.tools() : nothing}
        </div>
        ${this.#seat(view.near)}
      </div>`,
      this.#root,
      { host: this },
    );
    // The button that was pressed may be gone.
    if (hadFocus && !this.#root.contains(document.activeElement)) this.takeFocus();
  }

  #seat(player: Player): TemplateResult {
    const { words, names } = this.view;
    const hasTurn = this.game.turn === player && !this.game.outcome;
    return html`<div class="seat ${player} ${player === this.view.near ? "near" : "far"}" role="group" aria-label=${words.players[player]}
      aria-current=${hasTurn}>
      <p>
        <strong>${words.players[player]}</strong><bdi>${names[player]}</bdi>
        <span class="tally">${this.tally(player)}</span>
      </p>
      <div class="supply">${this.supply(player)}</div>
    </div>`;
  }

  #grid(targets: string[], faults: readonly string[]): TemplateResult {
    const { game } = this;
    const { words, isActive } = this.view;
    const [cells, contents] = [cellsByName(game), this.contents()];
    if (!cells.has(this.#cursor)) this.#cursor = game.centre ?? "a1";
    const button = ({ name, x, y }: Cell): TemplateResult => {
      const facts = [
        contents.get(name) ?? words.empty,
        targets.includes(name) && words.target,
        faults.includes(name) && words.atFault,
      ];
      return html`<div role="gridcell" style="--x: ${x + MARGIN}; --y: ${y + MARGIN}">
        <button data-cell=${name} tabindex=${name === this.#cursor ? 0 : -1}
          class=${isActive && this.isDraggable(name) ? "draggable" : nothing}
          aria-label="${name}: ${facts.filter(Boolean).join("; ")}" aria-disabled=${!isActive}
          @focus=${() => this.#moveCursor(name)}></button>
      </div>`;
    };
    const all = [...cells.values()];
    const ranks = [...new Set(all.map(({ rank }) => rank))].reverse();
    return html`<div role="grid" aria-label=${words.board}>
      ${ranks.map((rank) => html`<div role="row">${all.filter((it) => it.rank === rank).map(button)}</div>`)}
    </div>`;
  }

  #moveCursor(name: string): void {
    if (name === this.#cursor) return;
    this.#cursor = name;
    this.draw();
  }

  #cellOf(event: MouseEvent): string | null {
    if (!this.view.isActive) return null;
    return (event.target as HTMLElement).dataset.cell ?? this.cellUnder(event);
  }

  #onClick(event: MouseEvent): void {
    const cell = this.#cellOf(event);
    this.refusal = null;
    if (cell) this.tap(cell);
  }

  #onPress(event: PointerEvent): void {
    const cell = this.#cellOf(event);
    // A finger that is anywhere else scrolls the page.
    if (cell && (event.pointerType === "mouse" || this.isDraggable(cell))) this.press(cell, event);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === "Escape") this.cancel();
    const step = ARROWS[event.key];
    const from = cellsByName(this.game).get((event.target as HTMLElement).dataset.cell ?? "");
    if (!step || !from || event.altKey) return;
    event.preventDefault();
    // On the hexagon two cells lie above. The one on the same file is taken, if it exists.
    const detour = (cell: Cell): number => Math.abs(cell.file - from.file - step.file);
    const [next] = this.game.cells
      .filter((cell) => cell.rank === from.rank + step.rank)
      .sort((one, other) => detour(one) - detour(other));
    if (next) this.focus(`[data-cell=${next.name}]`);
  }
}

const ARROWS: Partial<Record<string, { file: number; rank: number }>> = {
  ArrowLeft: { file: -1, rank: 0 },
  ArrowRight: { file: 1, rank: 0 },
  ArrowUp: { file: 0, rank: 1 },
  ArrowDown: { file: 0, rank: -1 },
};
