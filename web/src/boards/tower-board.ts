import type { Move, Player, Tower } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { Board } from "./board";
import { follow } from "./drag";
import type { Marks, Point } from "./picture";
import { stack, towerPicture } from "./tower-picture";

/** A tower on its way: first it is picked up, then aimed, and then split. */
interface Lift {
  readonly source: string;
  readonly tower: Tower;
  target: string | null;
  discs: number;
  pointer: Point | null;
}

/** Six MaKING, by tapping, dragging or keys. */
export class TowerBoard extends Board {
  #lift: Lift | undefined;
  #hint: Move | null = null;

  suggest(move: Move): void {
    this.forget();
    this.#hint = move;
    this.draw();
  }

  protected override forget(): void {
    super.forget();
    this.#lift = undefined;
    this.#hint = null;
  }

  protected picture(marks: Marks): TemplateResult {
    const picked = [this.#lift?.source, this.#lift?.target].filter((cell) => cell != null);
    return towerPicture(this.game, { ...marks, picked, lifted: this.#lift, hint: this.#hint });
  }

  protected supply(player: Player): TemplateResult {
    const disc = html`<i class="spare"></i>`;
    return html`${Array.from({ length: this.game.reserves[player] }, () => disc)}`;
  }

  protected tally(player: Player): string {
    const { reserves, scores, pointsToWin } = this.game;
    const { words } = this.view;
    const reserve = words.reserve(reserves[player]);
    return pointsToWin > 1 ? `${words.kings(scores[player], pointsToWin)} · ${reserve}` : reserve;
  }

  protected prompt(): string {
    const { words } = this.view;
    if (!this.#lift) return this.game.reserves[this.game.turn] > 0 ? words.placeOrPick : words.pick;
    if (this.#lift.target) return words.howMany;
    return words[this.targets().length > 0 ? "pickTarget" : "noTarget"](this.#lift.tower);
  }

  /** A picture of each way to split the tower. */
  protected tools(): unknown {
    const lift = this.#lift;
    if (!lift?.target) return nothing;
    const { words } = this.view;
    const { discs } = lift.tower;
    const legal = this.#movesOnto(lift.source, lift.target).map((move) => move.discs);
    const choice = (count: number): TemplateResult => {
      const left = discs.length - count;
      const preview = (): void => {
        lift.discs = count;
        this.draw();
      };
      return html`<button class=${legal.includes(count) ? "split" : "split unfit"}
        @pointerenter=${preview} @focus=${preview} @click=${() => this.#land(lift, count)}>
        <svg class="hexad-picture" viewBox="-36 -48 72 94" aria-hidden="true">
          <g class="staying">${stack(discs.slice(0, left))}</g>
          <g transform="translate(0 -20)">${stack(discs.slice(left), left)}</g>
        </svg>
        ${words.discs(count)}
      </button>`;
    };
    return html`<div class="tools splits" role="group" aria-label=${words.howMany} tabindex="-1"
      @keydown=${(event: KeyboardEvent) => this.#step(event, lift)}>
      ${discs.map((_, index) => choice(index + 1))}
      <button class="close" aria-label=${words.cancel} @click=${this.cancel}>×</button>
    </div>`;
  }

  protected targets(): string[] {
    if (!this.#lift || this.#lift.target) return [];
    return [...new Set(this.game.movesFrom(this.#lift.source).map((move) => `${move.target}`))];
  }

  protected contents(): Map<string, string> {
    const towers = Object.entries(this.game.towers) as [string, Tower][];
    return new Map(towers.map(([name, tower]) => [name, this.view.words.tower(tower)]));
  }

  protected isDraggable(cell: string): boolean {
    return cell in this.game.towers;
  }

  protected tap(cell: string): void {
    const isStuck = this.#lift && this.game.movesFrom(this.#lift.source).length === 0;
    if (this.#lift?.source === cell) this.cancel();
    else if (this.#lift && !(isStuck && this.isDraggable(cell))) this.#aim(this.#lift, cell);
    else if (this.isDraggable(cell)) this.#pickUp(cell);
    else this.play(this.build({ kind: "place", target: cell }));
  }

  protected press(source: string, event: PointerEvent): void {
    if (!this.isDraggable(source)) return;
    let lift: Lift | undefined;
    follow(event, {
      move: (moved) => {
        lift ??= this.#pickUp(source);
        lift.pointer = this.pointOf(moved);
        this.draw();
      },
      drop: (dropped) => {
        // Escape, or another position, may have ended the drag.
        if (!lift || lift !== this.#lift) return;
        const target = this.cellUnder(dropped);
        lift.pointer = null;
        if (!target) this.cancel();
        else if (target === source) this.draw();
        else this.#aim(lift, target);
      },
    });
  }

  #pickUp(source: string): Lift {
    const tower = this.game.towers[source] as Tower;
    this.refusal = null;
    this.#lift = { source, tower, target: null, discs: tower.discs.length, pointer: null };
    this.draw();
    return this.#lift;
  }

  #movesOnto(source: string, target: string): Move[] {
    return this.game.movesFrom(source).filter((move) => move.target === target);
  }

  #aim(lift: Lift, target: string): void {
    const height = lift.tower.discs.length;
    lift.target = target;
    if (height === 1 || this.#movesOnto(lift.source, target).length === 0) {
      this.#land(lift, height);
    } else {
      this.draw();
      // No choice has the focus yet, so a second Enter moves nothing.
      this.focus(".splits");
    }
  }

  /** The arrows go through the ways to split. */
  #step(event: KeyboardEvent, { discs, tower }: Lift): void {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.min(Math.max(discs + step, 1), tower.discs.length);
    this.focus(`.split:nth-of-type(${next})`);
  }

  #land({ source, target }: Lift, discs: number): void {
    this.forget();
    this.play(this.build({ kind: "lift", source, target, discs }));
  }
}
