import type { Cell, Game } from "hexad";
import { html, nothing, svg, type TemplateResult } from "lit-html";

/** The distance between neighbouring cells, in a picture's units. */
export const STEP = 100;
/** Around the cells, in cells. */
export const MARGIN = 0.14;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a picture shows besides the position. Each has a shape of its own, not only a colour. */
export interface Marks {
  readonly picked?: readonly string[];
  readonly targets?: readonly string[];
  readonly faults?: readonly string[];
  readonly threatened?: readonly string[];
  /** Whether the last move is seen to happen. */
  readonly animates?: boolean;
}

export const at = ({ x, y }: Point): string => `translate(${x * STEP} ${y * STEP})`;

export const cellsByName = (game: Game): Map<string, Cell> =>
  new Map(game.cells.map((cell) => [cell.name, cell]));

/** Draws something on each named cell that the board has. */
export function onCells(
  game: Game,
  names: readonly string[] | undefined,
  draw: (name: string, index: number) => unknown,
): unknown[] {
  const cells = cellsByName(game);
  return (names ?? []).map((name, index) => {
    const cell = cells.get(name);
    return cell ? svg`<g transform=${at(cell)}>${draw(name, index)}</g>` : nothing;
  });
}

/** The cells under the pieces and the marks above them, which both games draw alike. */
export function picture(
  game: Game,
  outline: string,
  marks: Marks,
  pieces: unknown,
): TemplateResult {
  const { width, height } = game.extent;
  const box = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map((it) => it * STEP);
  const shape = (kind: string): TemplateResult => svg`<path class=${kind} d=${outline} />`;
  const shade = ({ file, rank }: Cell): number => (file + rank) % (game.name === "hatszog" ? 3 : 2);
  return html`<svg class="hexad-picture ${game.name}" viewBox=${box.join(" ")} aria-hidden="true">
    <g class="frame">${game.cells.map((cell) => svg`<path transform=${at(cell)} d=${outline} />`)}</g>
    ${game.cells.map(
      (cell) => svg`<g transform=${at(cell)}>
        ${shape(`cell shade-${shade(cell)}`)}<text>${cell.name}</text>
      </g>`,
    )}
    ${onCells(game, game.lastMove?.cells, () => shape("last"))}
    ${onCells(game, marks.picked, () => shape("picked"))}
    ${onCells(game, marks.threatened, () => shape("threatened"))}
    ${pieces}
    ${onCells(
      game,
      marks.faults,
      () => svg`<g class="fault">
        ${shape("")}<g class="badge"><circle r="12" /><path d="M-4-4l8 8m0-8l-8 8" /></g>
      </g>`,
    )}
  </svg>`;
}
