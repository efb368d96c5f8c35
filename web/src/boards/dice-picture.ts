import type { Dice, Game, Player } from "hexad";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Marks, onCells, picture } from "./picture";

const HEXAGON = "M0-55L47.6-27.5v55L0 55l-47.6-27.5v-55z";
/** Each face's pips, among nine places that are numbered row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Dice and their cells, as a `Move` has them. */
export interface Line {
  readonly cells: readonly string[];
  readonly dice: Dice;
}

export interface DiceMarks extends Marks {
  /** A line that is not laid yet. */
  readonly draft?: Line | null;
}

function die(owner: Player, face = 0): TemplateResult {
  const pip = (place: number): TemplateResult =>
    svg`<circle cx=${((place % 3) - 1) * 16} cy=${(Math.floor(place / 3) - 1) * 16} r="6.4" />`;
  return svg`<g class="die ${owner}">
    <rect class="edge" x="-32" y="-28" width="64" height="64" rx="14" />
    <rect x="-32" y="-32" width="64" height="64" rx="14" />${PIPS[face]?.map(pip)}
  </g>`;
}

/** Dice side by side, as high as the text around them. */
export function diceRow(owner: Player, dice: Dice): TemplateResult {
  return html`<svg class="hexad-picture dice-row" viewBox="-35 -34 ${70 * dice.length} 72"
    style="width: ${dice.length}em" aria-hidden="true">
    ${dice.map((face, index) => svg`<g transform="translate(${70 * index})">${die(owner, face)}</g>`)}
  </svg>`;
}

/** A board of Hatszög. */
export function dicePicture(game: Game, marks: DiceMarks = {}): TemplateResult {
  const { dice, marker, centre, turn } = game;
  const { draft } = marks;
  const laid = (marks.animates && game.lastMove?.cells) || [];
  const isOpen = marker === null && centre !== null && !(centre in dice);
  return picture(
    game,
    HEXAGON,
    marks,
    svg`
    ${onCells(game, isOpen ? [centre] : [], () => svg`<path class="centre" d=${HEXAGON} />`)}
    ${onCells(game, marker ? [marker] : [], () => svg`<path class="marker" d=${HEXAGON} />`)}
    ${onCells(game, marks.targets, () => svg`<circle class="dot" r="17" />`)}
    ${onCells(game, Object.keys(dice), (name) => {
      const drawn = dice[name] && die(dice[name].owner, dice[name].face);
      const order = laid.indexOf(name);
      if (order < 0) return drawn;
      return keyed(game.ply, svg`<g class="landing" style="--order: ${order}">${drawn}</g>`);
    })}
    ${onCells(game, draft?.cells, (name, index) =>
      name in dice ? nothing : svg`<g class="draft">${die(turn, draft?.dice[index])}</g>`,
    )}`,
  );
}
