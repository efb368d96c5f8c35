// Sharing and opening games, and what is said when that fails.

import { GameRecord, type HexadError } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import { type Contents, type Flaw, linkTo, read, takeLink } from "../sharing";
import { recent } from "../shelf";
import { FRIENDS, Table } from "../table";
import type { Words } from "../words";
import { showDialog } from "./dialog";
import { resultOf } from "./status";

const inEnglish = (message: string): TemplateResult => html`<q lang="en">${message}</q>`;

/** A broken rule is put into words. A slip of grammar is no data, so the library's words follow. */
function cause(problem: HexadError | Flaw, words: Words): unknown {
  if (typeof problem === "string") return words.flaws[problem];
  const { kind, facts, message } = problem;
  const where = facts.line === undefined ? nothing : words.atLine(facts.line);
  if (kind === "illegal-move" || kind === "game-over") {
    return html`${where} ${words.board.refusal(problem)}`;
  }
  const what = kind === "rules" ? "badRules" : kind === "position" ? "badPosition" : "badText";
  return html`${words[what]} ${inEnglish(message)}`;
}

function sitAt(session: Session, record: GameRecord, hasLostLetters = false): void {
  const warnings = record.warnings.slice(0, 3).map(({ message }) => inEnglish(message));
  session.sitAt(new Table(record, FRIENDS));
  if (warnings.length === 0 && !hasLostLetters) return;
  session.tell({
    text: (words) => [hasLostLetters ? words.lostLetters : words.doubtfulNotes, " ", warnings],
  });
}

export function openLink(session: Session): void {
  const found = takeLink();
  if (found instanceof GameRecord) sitAt(session, found);
  else if (found) {
    const detail = (words: Words): unknown => (found === "cut" ? nothing : cause(found, words));
    session.tell({
      text: (words) => [words.badLink, " ", words.flaws.cut, " ", detail(words)],
      isBad: true,
    });
  }
}

export function showShare(session: Session, words: Words): void {
  const link = linkTo(session.table.record);
  showDialog(words, words.share, (dialog) => {
    let said = "";
    const copy = async (event: Event): Promise<void> => {
      (event.target as Element).parentElement?.querySelector("input")?.select();
      try {
        await navigator.clipboard.writeText(link);
        said = words.copied;
      } catch {
        said = words.copyByHand;
      }
      dialog.redraw();
    };
    return () => html`<div class="fields">
      <label>${words.link}<input readonly value=${link} /></label>
      <button class="main" @click=${copy}>${words.copy}</button>
      <p role="status">${said}</p>
    </div>`;
  });
}

function entry(
  { game, tags }: GameRecord,
  when: string,
  words: Words,
  open: () => void,
): TemplateResult {
  const names = [tags.get("White"), tags.get("Black")].filter(Boolean).join(" – ");
  const facts = [words.movesPlayed(game.ply), game.outcome && resultOf(game.outcome, words), when];
  return html`<li>
    <button @click=${open}>
      <strong>${words.games[game.name]}</strong> <bdi>${names}</bdi>
      <span class="quiet">${facts.filter(Boolean).join(" · ")}</span>
    </button>
  </li>`;
}

export function showOpen(session: Session, words: Words): void {
  const dates = new Intl.DateTimeFormat(words.code, { dateStyle: "medium", timeStyle: "short" });
  const shelved = recent();
  showDialog(words, words.open, (dialog) => {
    let contents: Contents = { games: [], hasLostLetters: false };
    const open = (record: GameRecord): void => {
      dialog.close();
      sitAt(session, record, contents.hasLostLetters);
    };
    const choose = async (event: Event): Promise<void> => {
      const field = event.target as HTMLInputElement;
      const [file] = field.files ?? [];
      if (!file) return;
      contents = await read(file);
      // The same file may be chosen again once it is mended.
      field.value = "";
      const [only, ...others] = contents.games;
      if (dialog.closed.aborted) return;
      if (only instanceof GameRecord && others.length === 0) open(only);
      else dialog.redraw();
    };
    const found = (game: Contents["games"][number]): TemplateResult =>
      game instanceof GameRecord
        ? entry(game, game.tags.get("Date") ?? "", words, () => open(game))
        : html`<li class="bad">${cause(game, words)}</li>`;
    const kept = ({ table, time, take }: (typeof shelved)[number]): TemplateResult =>
      entry(table.record, dates.format(time), words, () => {
        dialog.close();
        session.sitAt(take());
      });
    return () => {
      const { games, hasLostLetters } = contents;
      const isBad = games.length > 0 && !games.some((game) => game instanceof GameRecord);
      return html`<div class="fields">
        <label>${words.file}<input type="file" @change=${choose} /></label>
        <div role=${isBad ? "alert" : nothing}>
          ${games.length > 0 ? html`<h3>${isBad ? words.badFile : words.inFile}</h3>` : nothing}
          ${isBad && hasLostLetters ? html`<p>${words.lostLetters}</p>` : nothing}
          <ul class="games">${games.slice(0, isBad ? 3 : undefined).map(found)}</ul>
        </div>
        <h3>${words.recent}</h3>
        <ul class="games">${shelved.map(kept)}</ul>
      </div>`;
    };
  });
}
