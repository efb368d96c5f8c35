// What is said about a link or a file that is refused, or doubtful.

import type { GameRecord, HexadError } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Flaw } from "../files";
import type { Notice } from "../session";
import type { Words } from "../words";

const inEnglish = (message: string): TemplateResult => html`<q lang="en">${message}</q>`;

/** A broken rule is put into words. A slip of grammar is no data, so the library's words follow. */
export function cause(problem: HexadError | Flaw, words: Words): unknown {
  if (typeof problem === "string") return words.flaws[problem];
  if (problem.rule === "cut-off") return words.flaws.cut;
  const { kind, facts, message } = problem;
  const where = facts.line === undefined ? nothing : words.atLine(facts.line);
  if (kind === "illegal-move" || kind === "game-over") {
    return html`${where} ${words.board.refusal(problem)}`;
  }
  const what = kind === "rules" ? "badRules" : kind === "position" ? "badPosition" : "badText";
  return html`${words[what]} ${inEnglish(message)}`;
}

export function doubts(record: GameRecord, hasLostLetters = false): Notice | null {
  const warnings = record.warnings.slice(0, 3).map(({ message }) => inEnglish(message));
  if (warnings.length === 0 && !hasLostLetters) return null;
  return {
    text: (words) => [hasLostLetters ? words.lostLetters : words.doubtfulNotes, " ", warnings],
  };
}
