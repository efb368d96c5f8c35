import type { Dice, Die, GroupState, Move, Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Board } from "./board";
import { dicePicture, diceRow, type Line } from "./dice-picture";
import { follow } from "./drag";
import { attemptAt, haveSameCells, nearest, turns } from "./lines";
import type { Marks, Point } from "./picture";

const ICONS = {
  turn: "M19 12a7 7 0 1 1-2.5-5.4M17 2v5h-5",
  arrange: "M4 8h15l-4-4m5 12H5l4 4",
};

/** A group on its way: first it is picked, then drafted on the board, and then laid. */
interface Held {
  readonly group: number;
  readonly dice: Dice;
  readonly moves: readonly Move[];
  /** The move in view, the cell about which it turns, and the move whose order was chosen last. */
  draft: { move: Move; pivot: string; chosen: Move } | null;
  /** In the window, while it is dragged and not yet over the board. */
  pointer: Point | null;
}

/** Hatszög, by tapping, dragging or keys. */
export class DiceBoard extends Board {
  #held: Held | undefined;
  #refused: Line | null = null;

  suggest(move: Move): void {
    const group = this.game.groupOf(move);
    if (group !== null) this.#hold(group).draft = { move, pivot: `${move.source}`, chosen: move };
    this.draw();
  }

  protected override forget(): void {
    super.forget();
    this.#held = undefined;
  }

  protected picture(marks: Marks): TemplateResult {
    const draft = this.refusal ? this.#refused : (this.#held?.draft?.move ?? null);
    return dicePicture(this.game, { ...marks, draft, picked: draft?.cells ?? [] });
  }

  protected supply(player: Player): TemplateResult {
    const { words, isActive } = this.view;
    const states = this.game.groupStates(player);
    const group = (dice: Dice, index: number): TemplateResult => {
      // At the end every group is dead, and it is their pips that matter.
      const state = this.game.outcome ? "playable" : (states[index] as GroupState);
      const label = words.group(dice, state);
      if (!isActive || player !== this.game.turn) {
        return html`<span class="group ${state}" role="img" aria-label=${label}>
          ${diceRow(player, dice)}
        </span>`;
      }
      return html`<button class="group draggable ${state} ${state === "playable" ? "" : "unfit"}"
        aria-label=${label} aria-pressed=${index === this.#held?.group}
        @click=${() => this.#toggle(index)}
        @pointerdown=${(event: PointerEvent) => this.#carry(index, event)}>
        ${diceRow(player, dice)}
      </button>`;
    };
    return html`${this.game.hands[player].map(group)}`;
  }

  protected tally(player: Player): string {
    const { words } = this.view;
    return words.inHand(words.total(this.game.handTotals[player], this.game.handSums[player]));
  }

  protected prompt(): string {
    const { words } = this.view;
    const move = this.#held?.draft?.move;
    if (move) return words.line(move.cells, move.dice);
    if (this.#held) return this.#held.moves.length > 0 ? words.pickCell : words.fitsNowhere;
    if (!this.#pass) return words.pickGroup;
    return this.game.hands[this.game.turn].length > 0 ? words.mustPass : words.emptyHand;
  }

  protected tools(): unknown {
    const { words } = this.view;
    const [held, pass] = [this.#held, this.#pass];
    if (pass) {
      return html`<button class="main" @click=${() => this.play(pass)}>${words.pass}</button>`;
    }
    if (held?.pointer) {
      return html`<div class="carried" style="left: ${held.pointer.x}px; top: ${held.pointer.y}px">
        ${diceRow(this.game.turn, held.dice)}
      </div>`;
    }
    if (!held?.draft) return nothing;
    const { move, pivot, chosen } = held.draft;
    const lines = turns(this.game, held.moves, pivot, chosen);
    const orders = held.moves.filter((other) => haveSameCells(other, move));
    const show = (next = move): void => {
      held.draft = { move: next, pivot, chosen: haveSameCells(next, move) ? next : chosen };
      this.draw();
      this.reveal(".orders label:has(:checked)");
    };
    const cycle = (name: "turn" | "arrange", moves: Move[], place: number): TemplateResult =>
      html`<button class="cycle ${name}" ?disabled=${moves.length < 2}
        @click=${() => show(moves[(place + 1) % moves.length])}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>
        <small>${place + 1}/${moves.length}</small><span>${words[name]}</span>
      </button>`;
    const order = (other: Move): TemplateResult => html`<label>
      <input type="radio" name="order" aria-label=${words.line(other.cells, other.dice)}
        .checked=${live(other === move)} @change=${() => show(other)} />
      ${diceRow(this.game.turn, other.dice)}
    </label>`;
    return html`<div class="tools">
      ${cycle(
        "turn",
        lines,
        lines.findIndex((line) => haveSameCells(line, move)),
      )}
      ${cycle("arrange", orders, orders.indexOf(move))}
      <div class="orders" role="radiogroup" aria-label=${words.order}>
        ${orders.map(order)}
      </div>
      <button class="main" @click=${() => this.play(move)}>${words.lay}</button>
    </div>`;
  }

  protected targets(): string[] {
    return [...new Set(this.#held?.moves.flatMap((move) => move.cells))];
  }

  protected contents(): Map<string, string> {
    const { words } = this.view;
    const dice = Object.entries(this.game.dice) as [string, Die][];
    const contents = new Map(dice.map(([name, die]) => [name, words.die(die)]));
    return this.game.marker ? contents.set(this.game.marker, words.marker) : contents;
  }

  protected isDraggable(cell: string): boolean {
    return !this.#held?.draft && this.targets().includes(cell);
  }

  protected tap(cell: string): void {
    const held = this.#held;
    if (held) {
      this.#draftAt(held, cell);
      this.#settle(held);
    } else {
      this.draw();
      this.focus("button.group:not(.unfit), .main");
    }
  }

  /** Drawing a line on the board, from one end to the other. */
  protected press(start: string, event: PointerEvent): void {
    const held = this.#held;
    if (!held) return;
    follow(event, {
      move: (moved) => {
        const end = this.cellUnder(moved);
        if (!end || held !== this.#held) return;
        const isEnd = (cell: string | null): boolean => cell === start || cell === end;
        const moves = held.moves.filter((move) => isEnd(move.source) && isEnd(move.target));
        const move = nearest(moves, this.#inView(held));
        if (end === start || held.dice.length === 1) this.#draftAt(held, end);
        else if (move) this.#draft(held, move, start);
        else this.#refuse(held, start, end, attemptAt(this.game, start, held.dice, end));
        this.draw();
      },
      drop: (dropped) => this.cellUnder(dropped) && this.#settle(held),
    });
  }

  get #pass(): Move | undefined {
    return this.game.legalMoves().find(({ kind }) => kind === "pass");
  }

  #hold(group: number): Held {
    const dice = this.game.hands[this.game.turn][group] as Dice;
    this.refusal = null;
    this.#held = { group, dice, moves: this.game.movesForGroup(group), draft: null, pointer: null };
    return this.#held;
  }

  #toggle(group: number): void {
    if (group === this.#held?.group) this.forget();
    else this.#hold(group);
    this.draw();
    const [target] = this.targets();
    if (target) this.focus(`[data-cell=${target}]`);
  }

  /** Dragging a group out of the hand. */
  #carry(group: number, event: PointerEvent): void {
    let held: Held | undefined;
    follow(event, {
      move: (moved) => {
        held ??= this.#hold(group);
        const cell = this.cellUnder(moved);
        held.pointer = cell ? null : moved;
        if (cell) this.#draftAt(held, cell);
        else [held.draft, this.refusal] = [null, null];
        this.draw();
      },
      drop: (dropped) => {
        if (held) held.pointer = null;
        if (held && dropped) this.#settle(held);
        else this.cancel();
      },
    });
  }

  #inView(held: Held): Line {
    return held.draft?.move ?? { cells: [], dice: held.dice };
  }

  #draft(held: Held, move: Move, pivot: string): void {
    this.refusal = null;
    held.draft = { move, pivot, chosen: move };
  }

  #draftAt(held: Held, cell: string): void {
    if (held !== this.#held) return;
    const like = this.#inView(held);
    const move = nearest(turns(this.game, held.moves, cell, like), like);
    if (move) {
      this.#draft(held, move, cell);
    } else {
      const line = attemptAt(this.game, cell, held.dice);
      this.#refuse(held, cell, line.cells.at(-1) ?? cell, line);
    }
  }

  #refuse(held: Held, source: string, target: string, line: Line): void {
    held.draft = null;
    this.#refused = line;
    this.build({ kind: "lay", source, target, dice: held.dice });
  }

  /** A single die has nothing to turn or arrange, so it is laid at once. */
  #settle(held: Held): void {
    if (held !== this.#held) return;
    this.play(held.dice.length === 1 ? (held.draft?.move ?? null) : null);
    if (this.#held?.draft) this.focus(".main");
  }
}
