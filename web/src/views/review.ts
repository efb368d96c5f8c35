import type { Verdict } from "hexad";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import type { Words } from "../words";
import { numbering, numeral } from "./labels";

const WIDTH = 300;
const HEIGHT = 100;

/** What is not proved is never called certain. */
export function percent(share: number): number {
  if (share === 0 || share === 1) return 100 * share;
  return Math.min(Math.max(Math.round(100 * share), 1), 99);
}

/** On a phone, the board is further up than the lists that point at it. */
export function revealBoard(): void {
  scrollTo({ top: 0 });
}

function showChoice(session: Session, ply: number): void {
  session.view(ply);
  revealBoard();
}

/** White's chance after each ply. */
function chart(session: Session, verdicts: Verdict[], words: Words): TemplateResult {
  const x = (plies: number): number => (WIDTH * plies) / session.table.game.ply;
  const y = (verdict: Verdict, chance = verdict.chance): number =>
    HEIGHT * (verdict.player === "white" ? 1 - chance : chance);
  const start = verdicts[0] ? y(verdicts[0], verdicts[0].bestChance) : HEIGHT;
  const points = verdicts.map((verdict) => `L${x(verdict.ply + 1)} ${y(verdict)}`);
  const dot = (verdict: Verdict): TemplateResult =>
    svg`<circle cx=${x(verdict.ply + 1)} cy=${y(verdict)} r="4" />`;
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${words.chart}>
    <rect width=${x(verdicts.length)} height=${HEIGHT} />
    <path class="area" d="M0 ${HEIGHT}V${start}${points.join("")}V${HEIGHT}z" />
    <path class="middle" d="M0 ${HEIGHT / 2}H${WIDTH}" />
    <path class="now" d="M${x(session.shown.ply)} 0V${HEIGHT}" />
    ${verdicts.filter(({ mark }) => mark).map(dot)}
  </svg>`;
}

export function review(session: Session, words: Words): unknown {
  const { verdicts, table } = session;
  if (!verdicts) return nothing;
  const place = numbering(table.game);
  const item = ({ ply, move, mark }: Verdict): TemplateResult => html`<li>
    <button aria-current=${ply === session.shown.ply} @click=${() => showChoice(session, ply)}>
      ${numeral(place(ply + 1))} ${String(move)}${mark}
    </button>
  </li>`;
  const progress = html`<progress aria-label=${words.review} max=${table.game.ply} value=${verdicts.length}></progress>`;
  return html`<section class="card review">
    <div class="head">
      <h2>${words.review}</h2>
      ${verdicts.length < table.game.ply ? progress : nothing}
    </div>
    ${chart(session, verdicts, words)}
    <p class="quiet">${words.chart}</p>
    <ul>${verdicts.filter(({ mark }) => mark).map(item)}</ul>
  </section>`;
}
