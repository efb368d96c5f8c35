import type { Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Forecast } from "../engine/tasks";
import type { Session } from "../session";
import type { Words } from "../words";
import { opponentOf, resultOf } from "./status";

function verdict(line: Forecast, mover: Player, words: Words): string {
  const { chance } = line;
  const leader = chance >= 0.5 ? mover : opponentOf(mover);
  const name = words.board.players[leader];
  // What is not proved is never called certain.
  const percent = Math.min(Math.round(100 * Math.max(chance, 1 - chance)), 99);
  if (line.value === "unknown") return percent === 50 ? words.even : words.chance(name, percent);
  if (line.value === "draw") return words.proved(resultOf({ winner: null }, words));
  if (line.margin === 0) return words.proved(words.winsTie(name));
  if (line.margin !== null) return words.proved(words.winsBy(name, Math.abs(line.margin)));
  return words.proved(line.plies === null ? words.wins(name) : words.winsIn(name, line.plies));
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
  const item = (line: Forecast): TemplateResult => html`<li>
    <button class="plain" @click=${() => session.suggest(`${line.moves[0]}`)}>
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
