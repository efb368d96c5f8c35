import type { Game, Move, Player, Tower } from "hexad";
import { nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { at, cellsByName, type Marks, onCells, type Point, picture, STEP } from "./picture";

const SQUARE = "M-41-48h82q7 0 7 7v82q0 7-7 7h-82q-7 0-7-7v-82q0-7 7-7z";
/** Where the bottom disc lies in its square, and how thick a disc is. */
const [FLOOR, THICKNESS] = [33, 9.5];

const PIECES: Record<Tower["piece"], string> = {
  pawn: "M12 4a3.6 3.6 0 0 1 2 6.6h1.6v2h-1.8c.2 3 1.6 5 3.2 6.4v3H7v-3c1.6-1.4 3-3.4 3.2-6.4H8.4v-2H10A3.6 3.6 0 0 1 12 4Z",
  rook: "M6 4h2.8v2.2h1.8V4h2.8v2.2h1.8V4H18v4.5l-2 1.7v6.3l2 2.5v3H6v-3l2-2.5v-6.3L6 8.5Z",
  knight:
    "M7 22v-3c0-3 4.5-4.5 4.5-8-1.3 1.2-2.7 1-4.2 2.6l-2.8-2.1L9 5.5l.5-3L12 4.2c5 .6 7 5.5 6.5 14.8v3Z",
  bishop:
    "M12 1.5a1.4 1.4 0 0 1 .9 2.5L14 5.1l-2.6 4 1.1.8L15 6.3c2.2 3.2 1.5 6-.6 7.2h1.1v1.8h-1.7c.3 1.7 1.5 2.9 3.7 3.9V22h-11v-2.8c2.2-1 3.4-2.2 3.7-3.9H8.5v-1.8h1.1C6.5 11.5 7.2 7.2 11.1 4a1.4 1.4 0 0 1 .9-2.5Z",
  queen: "M3 7l4.3 5 .2-8 3.2 7L12 2.5l1.3 8.5 3.2-7 .2 8L21 7l-3.2 10 .7 2v3h-13v-3l.7-2Z",
  king: "M11 1h2v2h2v2h-2v3.5c3-3.5 8-2 7.5 2-.3 2.5-3 4-3.2 6.5l.9 2v3H5.8v-3l.9-2C6.5 14.5 3.8 13 3.5 10.5 3 6.5 8 5 11 8.5V5H9V3h2Z",
};

export interface TowerMarks extends Marks {
  /** The top discs of a tower, in the air: above their square, or at the pointer. */
  readonly lifted?: { source: string; discs: number; pointer: Point | null } | undefined;
  readonly hint?: Move | null;
}

/** Discs from the bottom up, the first at `level`. A piece stands on the last. */
export function stack(discs: readonly Player[], level = 0, piece?: Tower["piece"]): TemplateResult {
  const top = FLOOR - THICKNESS * (level + discs.length);
  return svg`${discs.map(
    (player, index) => svg`<g class="disc ${player}"
      transform="translate(0 ${FLOOR - THICKNESS * (level + index + 1)})">
      <path d="M-31 0v${THICKNESS}a31 10 0 0 0 62 0v-${THICKNESS}" /><ellipse rx="31" ry="10" />
    </g>`,
  )}${
    piece
      ? svg`<path class="piece ${discs.at(-1)}" d=${PIECES[piece]}
          transform="translate(-21 ${top - 35}) scale(1.75)" />`
      : nothing
  }`;
}

/** A board of Six MaKING. */
export function towerPicture(game: Game, marks: TowerMarks = {}): TemplateResult {
  const { towers, lastMove } = game;
  const { lifted, hint, animates } = marks;
  const cells = cellsByName(game);
  const place = (name: string | null): Point => cells.get(name ?? "") ?? { x: 0, y: 0 };

  // Discs in motion are drawn last, so that they pass above the others.
  const arriving = animates && !lifted ? lastMove : null;
  const moving = lifted?.source ?? arriving?.target ?? "";
  const { discs = [], piece } = towers[moving] ?? {};
  const resting = Math.max(discs.length - (lifted?.discs ?? (arriving?.discs || 1)), 0);
  const [from, to] = [place(arriving?.source ?? moving), place(moving)];
  const flight = `--x: ${(from.x - to.x) * STEP}px; --y: ${(from.y - to.y) * STEP}px`;
  const top = stack(discs.slice(resting), resting, piece);
  const scored = arriving && game.changes().find(({ kind }) => kind === "king-removed");

  return picture(
    game,
    SQUARE,
    marks,
    svg`
    ${onCells(game, marks.targets, () => svg`<circle class="ring" r="43" />`)}
    ${onCells(game, Object.keys(towers), (name) => {
      const tower = towers[name] as Tower;
      return svg`<ellipse class="shadow" cy=${FLOOR + 2} rx="36" ry="11.5" />
        ${name === moving ? stack(discs.slice(0, resting)) : stack(tower.discs, 0, tower.piece)}`;
    })}
    <g transform=${at(lifted?.pointer ?? to)}>
      ${lifted ? svg`<g class="lifted">${top}</g>` : nothing}
      ${arriving ? keyed(game.ply, svg`<g class="arriving" style=${flight}>${top}</g>`) : nothing}
      ${scored ? keyed(game.ply, svg`<g class="leaving">${stack([scored.player], 0, "king")}</g>`) : nothing}
    </g>
    ${hint ? suggestion(game.turn, place(hint.source ?? hint.target), place(hint.target)) : nothing}`,
  );
}

/** A faint disc for a placement, and else an arrow. */
function suggestion(player: Player, from: Point, to: Point): TemplateResult {
  const length = Math.hypot(to.x - from.x, to.y - from.y) * STEP - 16;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return from === to
    ? svg`<g class="hint" transform=${at(to)}><circle class="ring" r="43" />${stack([player])}</g>`
    : svg`<path class="hint arrow" transform="${at(from)} rotate(${degrees})"
        d="M20-6H${length - 26}v-12l26 18-26 18v-12H20z" />`;
}
