// The games that this browser keeps, and those of a file.

import { GameRecord } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { type Contents, read } from "../files";
import { FIRST_LEVEL, type Session } from "../session";
import { discard, isSamePlace, latest, type Shelved, shelf } from "../shelf";
import { FRIENDS, opponentOf, Table } from "../table";
import type { Words } from "../words";
import { confirm, type Dialog, showDialog } from "./dialog";
import { levelChoice } from "./fields";
import { icon } from "./icons";
import { namesAt, numbering, resultOf, titleOf } from "./labels";
import { cause, doubts } from "./problems";

function stateOf(table: Table, words: Words): string {
  const { outcome } = table.whole;
  if (outcome) return resultOf(outcome, words);
  if (table.ownSide === null) return words.turnOf(words.board.players[table.game.turn]);
  if (table.isPersonsTurn) return words.yourTurn;
  return table.level === null ? words.friendsTurn : words.computersTurn;
}

function summary(table: Table, when: string, words: Words, open: () => void): TemplateResult {
  const { whole } = table;
  const game = whole.outcome ? whole : table.game;
  const { white, black } = namesAt(table, words);
  const names = white || black ? `${white || "?"} – ${black || "?"}` : words.twoPeople;
  const moves = game.ply === 0 ? 0 : numbering(game)(game.ply).number;
  const facts = [stateOf(table, words), words.movesPlayed(moves), when];
  return html`<button class="game" @click=${open}>
    <strong>${titleOf(game, words)}</strong> <bdi>${names}</bdi>
    <span class="quiet">${facts.filter(Boolean).join(" · ")}</span>
  </button>`;
}

/** The computer takes the side that is not the player's, in a copy of the game. */
function continueAlone(session: Session, table: Table, words: Words, list: Dialog): void {
  showDialog(words, words.continueAlone, (dialog) => {
    let level = FIRST_LEVEL;
    const choose = (chosen: number): void => {
      level = chosen;
      dialog.redraw();
    };
    const play = (): void => {
      const seat = opponentOf(table.ownSide ?? table.game.turn);
      dialog.close();
      list.close();
      session.sitAt(table.branch(table.game.ply, { ...FRIENDS, [seat]: level }));
    };
    return () => html`<div class="setup">
      ${levelChoice(words, level, choose)}<button class="main" @click=${play}>${words.play}</button>
    </div>`;
  });
}

function keptGame(
  session: Session,
  { table, time }: Shelved,
  words: Words,
  dialog: Dialog,
): TemplateResult {
  const when = new Date(time).toLocaleString(words.code, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const open = (): void => {
    dialog.close();
    session.sitAt(latest(table));
  };
  const remove = (): void => {
    discard(table);
    if (isSamePlace(table, session.table)) session.switchTo(table.game.name);
    // There may be room now for a game that could not be kept.
    else session.save();
    dialog.redraw();
  };
  const askToRemove = (): void => confirm(words, words.deleteQuestion, [[words.delete, remove]]);
  const alone = html`<button class="plain alone" @click=${() => continueAlone(session, table, words, dialog)}>
    ${words.continueAlone}
  </button>`;
  return html`<li>
    ${summary(table, when, words, open)}
    <button class="plain" aria-label=${words.delete} title=${words.delete} @click=${askToRemove}>${icon("bin")}</button>
    ${table.level === null && !table.game.outcome ? alone : nothing}
  </li>`;
}

export function showMyGames(session: Session, words: Words): void {
  showDialog(words, words.myGames, (dialog) => {
    let contents: Contents = { games: [], hasLostLetters: false };
    const open = (record: GameRecord): void => {
      dialog.close();
      session.sitAt(new Table(record));
      session.mention(doubts(record, contents.hasLostLetters));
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
        ? html`<li>${summary(new Table(game), game.tags.get("Date") ?? "", words, () => open(game))}</li>`
        : html`<li class="bad"><p>${cause(game, words)}</p></li>`;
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
        <h3>${words.keptHere}</h3>
        <ul class="games">${shelf().map((shelved) => keptGame(session, shelved, words, dialog))}</ul>
      </div>`;
    };
  });
}
