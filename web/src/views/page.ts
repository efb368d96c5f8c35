import { games } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import { download } from "../sharing";
import { LANGUAGES, type Words } from "../words";
import { analysis } from "./analysis";
import { icon } from "./icons";
import { showLessons } from "./lessons";
import { moves } from "./moves";
import { showOpen, showShare } from "./records";
import { showSetup } from "./setup";
import { status } from "./status";

export interface Settings {
  readonly words: Words;
  readonly theme: string;
  choose(name: "language" | "theme", value: string): void;
}

function header(session: Session, words: Words): TemplateResult {
  const { name } = session.table.game;
  const tab = (game: string): TemplateResult =>
    html`<button aria-pressed=${game === name} @click=${() => session.switchTo(game)}>
      ${words.games[game] ?? game}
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

/** A button that has nothing to do keeps the focus, which `disabled` would drop. */
function actions(session: Session, words: Words): TemplateResult {
  const { table } = session;
  const action = (
    name: "undo" | "redo" | "hint" | "resign",
    can: boolean,
    act: () => void,
  ): TemplateResult =>
    html`<button aria-disabled=${!can} @click=${() => can && act()}>${icon(name)}${words[name]}</button>`;
  return html`<div class="actions">
    ${action("undo", table.canUndo, () => session.change(() => table.undo()))}
    ${action("redo", table.game.canRedo, () => session.change(() => table.redo()))}
    ${action("hint", session.isPersonsTurn && session.hint !== "asked", () => session.askForHint())}
    ${action("resign", !table.game.outcome, () => session.change(() => table.resign()))}
  </div>`;
}

function notice(session: Session, words: Words): TemplateResult {
  const { notice } = session;
  return html`<div role="alert">
    ${
      notice
        ? html`<div class="notice ${notice.isBad ? "bad" : ""}">
            <p>${notice.text(words)}</p>
            ${notice.retry ? html`<button @click=${notice.retry}>${words.retry}</button>` : nothing}
            <button class="plain" aria-label=${words.close} @click=${() => session.tell(null)}>
              ${icon("close")}
            </button>
          </div>`
        : nothing
    }
  </div>`;
}

function footer({ words, theme, choose }: Settings): TemplateResult {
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
    <p>${words.credit} <a href="licences.txt">${words.licences}</a></p>
  </footer>`;
}

/** All but the board, which draws itself in `boardHost`. */
export function page(session: Session, settings: Settings, boardHost: Element): TemplateResult {
  const { words } = settings;
  return html`${header(session, words)}
    <main>
      ${notice(session, words)} ${status(session, words)} ${boardHost}
      <div class="panel">
        ${actions(session, words)} ${analysis(session, words)} ${moves(session, words)}
        <div class="actions">
          <button @click=${() => showShare(session, words)}>${words.share}</button>
          <button @click=${() => download(session.table.record)}>${words.save}</button>
          <button @click=${() => showOpen(session, words)}>${words.open}</button>
        </div>
      </div>
    </main>
    ${footer(settings)}`;
}
