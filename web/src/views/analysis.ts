import type { Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Forecast } from "../engine/tasks";
import type { Session } from "../session";
import { opponentOf } from "../table";
import type { Words } from "../words";
import { resultOf } from "./labels";
import { percent, revealBoard } from "./review";

function verdict(line: Forecast, mover: Player, words: Words): string {
  const { chance } = line;
  const leader = chance >= 0.5 ? mover : opponentOf(mover);
  const name = words.board.players[leader];
  const lead = percent(Math.max(chance, 1 - chance));
  if (line.value === "unknown") return lead === 50 ? words.even : words.chance(name, lead);
  if (line.value === "draw") return words.proved(resultOf({ winner: null }, words));
  if (line.margin === 0) return words.proved(words.winsTie(name));
  if (line.margin !== null) return words.proved(words.winsBy(name, Math.abs(line.margin)));
  if (line.plies === null) return words.proved(words.wins(name));
  return words.proved(words.winsIn(name, Math.ceil(line.plies / 2)));
}

export function analysis(session: Session, words: Words): TemplateResult {
  const { analysis, shown } = session;
  const [best] = analysis?.lines ?? [];
  const note = (): string => {
    if (!analysis) return words.analysisOff;
    if (shown.outcome) return words.nothingToAnalyse;
    return analysis.isDone ? words.analysed : words.analysing(analysis.depth);
  };
  const whiteShare = (line: Forecast): number =>
    shown.turn === "white" ? line.chance : 1 - line.chance;
  const show = ({ moves }: Forecast): void => {
    session.suggest(`${moves[0]}`);
    revealBoard();
  };
  const item = (line: Forecast): TemplateResult => html`<li>
    <button class="plain" @click=${() => show(line)}>
      <strong>${verdict(line, shown.turn, words)}</strong>
      <span>${line.moves.slice(0, 6).join("\u2002")}</span>
    </button>
  </li>`;
  return html`<section class="card analysis">
    <label class="head">
      <h2>${words.analysis}</h2>
      <input type="checkbox" role="switch" .checked=${analysis !== null}
        @change=${() => session.analyse(!analysis)} />
    </label>
    ${best ? html`<div class="balance" style="--white: ${100 * whiteShare(best)}%"></div>` : nothing}
    ${best ? html`<ol>${analysis?.lines.map(item)}</ol>` : nothing}
    <p class="quiet">${note()}</p>
  </section>`;
}
