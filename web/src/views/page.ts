import { games, type Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { download } from "../files";
import type { Session } from "../session";
import type { Setting } from "../settings";
import { LANGUAGES, type Words } from "../words";
import { analysis } from "./analysis";
import { confirm } from "./dialog";
import { icon } from "./icons";
import { titleOf } from "./labels";
import { showLessons } from "./lessons";
import { sendLink } from "./links";
import { moves } from "./moves";
import { showMyGames } from "./my-games";
import { review } from "./review";
import { showSetup } from "./setup";
import { status } from "./status";

export interface Settings {
  readonly words: Words;
  readonly theme: string;
  /** Whether a threatened king is pointed out. */
  readonly warns: boolean;
  choose(name: Setting, value: string): void;
}

function header(session: Session, words: Words): TemplateResult {
  const { name } = session.table.game;
  const tab = (game: string): TemplateResult =>
    html`<button aria-pressed=${game === name} @click=${() => game === name || session.switchTo(game)}>
      ${game === name ? titleOf(session.table.game, words) : words.games[game]}
    </button>`;
  return html`<header>
    <h1><img src="icon.svg" alt="" width="32" height="32" /><span>hexad</span></h1>
    <div class="segments" role="group" aria-label=${words.game}>${games().map(tab)}</div>
    <button class="help" @click=${() => showLessons(session.table.game, words)}>
      ${icon("help")}<span>${words.howToPlay}</span>
    </button>
    <button class="main" @click=${() => showSetup(session, words)}>
      ${icon("plus")}<span>${words.newGame}</span>
    </button>
  </header>`;
}

function askToResign(session: Session, words: Words): void {
  const { table } = session;
  const sides: Player[] = table.ownSide ? [table.ownSide] : ["white", "black"];
  const answer = (player: Player): [string, () => void] => [
    words.resigns(words.board.players[player]),
    // The computer may have ended the game while the question was up.
    () => table.game.outcome || session.change(() => table.resign(player)),
  ];
  confirm(words, words.resignQuestion, sides.map(answer));
}

/** A button that has nothing to do keeps the focus, which `disabled` would drop. */
function actions(session: Session, words: Words): TemplateResult {
  const { table, isLive, verdicts, shown } = session;
  const action = (
    name: "undo" | "redo" | "hint" | "resign" | "review",
    can: boolean,
    act: () => void,
    label: string = words[name],
  ): TemplateResult =>
    html`<button aria-disabled=${!can} @click=${() => can && act()}>${icon(name)}${label}</button>`;
  const last = (): TemplateResult => {
    if (!table.game.outcome) return action("resign", isLive, () => askToResign(session, words));
    if (!verdicts) return action("review", table.game.ply > 0, () => session.review());
    const mistakes = verdicts.filter(({ mark }) => mark);
    const next = mistakes.find(({ ply }) => ply > shown.ply) ?? mistakes[0];
    return action(
      "review",
      next !== undefined,
      () => session.view(next?.ply ?? 0),
      words.nextMistake,
    );
  };
  return html`<div class="actions">
    ${action("undo", isLive && table.canUndo, () => session.change(() => table.undo()))}
    ${action("redo", isLive && table.game.canRedo, () => session.change(() => table.redo()))}
    ${action("hint", session.isPersonsTurn && session.hint !== "asked", () => session.askForHint())}
    ${last()}
  </div>`;
}

function notice(session: Session, words: Words): TemplateResult {
  const { notice } = session;
  return html`<div role="alert">
    ${
      notice
        ? html`<div class="notice ${notice.isBad ? "bad" : ""}">
            <p>${notice.text(words)}</p>
            ${notice.action ? html`<button @click=${notice.action.act}>${notice.action.label(words)}</button>` : nothing}
            <button class="plain" aria-label=${words.close} @click=${() => session.tell(null)}>
              ${icon("close")}
            </button>
          </div>`
        : nothing
    }
  </div>`;
}

function footer({ words, theme, warns, choose }: Settings): TemplateResult {
  const menu = (
    name: "language" | "theme",
    labels: [string, string][],
    chosen: string,
  ): TemplateResult =>
    html`<select @change=${(event: Event) => choose(name, (event.target as HTMLSelectElement).value)}>
      ${labels.map(([value, label]) => html`<option value=${value} ?selected=${value === chosen}>${label}</option>`)}
    </select>`;
  const languages = LANGUAGES.map(({ code, language }): [string, string] => [code, language]);
  return html`<footer>
    <label>${words.languageLabel} ${menu("language", languages, words.code)}</label>
    <label>${words.theme} ${menu("theme", Object.entries(words.themes), theme)}</label>
    <label>
      <input type="checkbox" .checked=${warns} @change=${() => choose("warnings", warns ? "off" : "on")} />
      ${words.warnings}
    </label>
    <p>${words.credit} <a href="licences.txt">${words.licences}</a></p>
  </footer>`;
}

/** All but the board, which draws itself in `boardHost`. */
export function page(session: Session, settings: Settings, boardHost: Element): TemplateResult {
  const { words } = settings;
  return html`${header(session, words)}
    <main>
      <div class="play">
        ${notice(session, words)} ${status(session, words, settings.warns)} ${boardHost}
        ${actions(session, words)}
      </div>
      <div class="panel">
        <div class="actions">
          <button @click=${() => showMyGames(session, words)}>${words.myGames}</button>
          <button @click=${() => sendLink(session, words)}>${words.share}</button>
          <button @click=${() => download(session.table.record)}>${words.save}</button>
        </div>
        ${review(session, words)} ${moves(session, words)} ${analysis(session, words)}
      </div>
    </main>
    ${footer(settings)}`;
}
