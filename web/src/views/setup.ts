import { Game, GameRecord, HexadError, type Option, options, type Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ask } from "../engine/ask";
import type { Session } from "../session";
import { Table } from "../table";
import type { Words } from "../words";
import { type Dialog, ignoreSecondTap, showDialog } from "./dialog";
import { levelChoice, radios } from "./fields";
import { Choices, type DiceField, facesIn, isComplete, PLAYERS, typedDice } from "./setup-choices";

/** The form for a new game. */
class Setup {
  readonly #session: Session;
  readonly #words: Words;
  readonly #dialog: Dialog;
  readonly #choices: Choices;
  readonly #hadOptions: boolean;
  #problem = "";
  /** Ends the drawing of an even start, while one is under way. */
  #drawing: AbortController | null = null;

  constructor(session: Session, words: Words, dialog: Dialog) {
    this.#session = session;
    this.#words = words;
    this.#dialog = dialog;
    this.#choices = new Choices(session.table);
    this.#hadOptions = Object.keys(this.#choices.typedOptions).length > 0;
    dialog.closed.addEventListener("abort", () => this.#drawing?.abort());
  }

  draw = (): TemplateResult => {
    const words = this.#words;
    const { kind, opponent, level, start } = this.#choices;
    const { table, ...diceless } = words.startKinds;
    const hasDice = kind === "hatszog";
    const note = hasDice && start === "usual" ? words.starterIsFavoured : words.startNotes[start];
    const chooseLevel = (chosen: number): void => this.#choose({ level: chosen });
    return html`<form novalidate @submit=${this.#submit}>
      <fieldset class="setup" ?disabled=${this.#drawing !== null}>
        ${this.#choice("kind", words.games)} ${this.#choice("opponent", words.opponents)}
        ${opponent === "computer" ? levelChoice(words, level, chooseLevel) : nothing}
        ${opponent === "friend" ? nothing : this.#choice("side", words.board.players)}
        ${this.#choice("start", hasDice ? { ...diceless, table } : diceless)}
        <p class="quiet">${note}</p>
        ${start === "table" ? this.#dice() : nothing}
        <details ?open=${this.#hadOptions}>
          <summary>${words.options}</summary>
          ${keyed(kind, options(kind).map(this.#option))}
        </details>
      </fieldset>
      <div class="foot">
        <p class="bad" role="alert">${this.#problem}</p>
        ${this.#drawing ? html`<label>${words.drawing}<progress></progress></label>` : nothing}
        <button class=${this.#drawing ? nothing : "main"}>${this.#drawing ? words.board.cancel : words.play}</button>
      </div>
    </form>`;
  };

  #choose(change: Partial<Choices>): void {
    Object.assign(this.#choices, change);
    this.#problem = "";
    this.#dialog.redraw();
  }

  #choice(
    name: "kind" | "opponent" | "side" | "start" | "initiative",
    labels: Record<string, string>,
  ): TemplateResult {
    const choose = (value: string): void => this.#choose({ [name]: value });
    return radios(this.#words[name], name, labels, this.#choices[name], choose);
  }

  /** Whatever the library lists is offered: a choice as a menu, and a range as a number. */
  #option = ({ key, value: usual, choices, range }: Option): TemplateResult => {
    const { optionNames, optionValues } = this.#words;
    const { typedOptions } = this.#choices;
    const typed = typedOptions[key];
    const label = (choice: unknown): string => optionValues[`${choice}`] ?? `${choice}`;
    const change = (event: Event): void => {
      typedOptions[key] = (event.target as HTMLInputElement).value;
      this.#choose({});
    };
    const item = (choice: number | string): TemplateResult =>
      html`<option value=${choice} ?selected=${`${choice}` === (typed ?? `${usual}`)}>${label(choice)}</option>`;
    // A phone's numeric keyboard has no minus sign.
    const field = range
      ? html`<input name=${key} inputmode=${range.min < 0 ? "text" : "numeric"} autocomplete="off"
          placeholder=${label(usual)} value=${typed ?? ""} @input=${change} />`
      : html`<select name=${key} @change=${change}>${choices.map(item)}</select>`;
    return html`<label class="option">${optionNames[key] ?? key} ${field}</label>`;
  };

  #dice(): TemplateResult {
    const { board, groupOf } = this.#words;
    const fields = this.#choices.diceFields;
    const input = (field: DiceField): TemplateResult => {
      const label = groupOf(board.players[field.player], field.index + 1, field.size);
      const type = (event: Event): void => {
        const { value, form } = event.target as HTMLInputElement;
        const next = fields[fields.indexOf(field) + 1];
        typedDice.set(field.name, value);
        if (next && isComplete(field)) goTo(form as HTMLFormElement, next.name);
      };
      return html`<input name=${field.name} inputmode="numeric" autocomplete="off"
        value=${typedDice.get(field.name) ?? ""} placeholder=${"•".repeat(field.size)}
        style="--dice: ${field.size}" aria-label=${label} title=${label} @input=${type} />`;
    };
    const hand = (player: Player): TemplateResult => html`<fieldset class="hand">
      <legend>${board.players[player]}</legend>
      ${fields.filter((field) => field.player === player).map(input)}
    </fieldset>`;
    return html`${PLAYERS.map(hand)}
      ${this.#choices.isStarterRolled ? this.#choice("initiative", board.players) : nothing}`;
  }

  /** The first field that is wrong, and what it needs. The browser would say that in its own language. */
  #fault(): [string, string] | null {
    const words = this.#words;
    const { badOption, diceFields } = this.#choices;
    if (badOption?.range) {
      const { key, range } = badOption;
      return [key, words.needsNumber(words.optionNames[key] ?? key, range.min, range.max)];
    }
    const field = diceFields.find((it) => !isComplete(it));
    if (!field) return null;
    return [
      field.name,
      words.groupOf(words.board.players[field.player], field.index + 1, field.size),
    ];
  }

  /** Null if the rules have no even start. */
  async #deal(): Promise<Game | null> {
    const { start, rules, diceFields, isStarterRolled, initiative } = this.#choices;
    if (start === "usual") return new Game(rules);
    if (start === "table") {
      const dice = diceFields.flatMap(({ name }) => facesIn(typedDice.get(name)));
      return Game.fromDice(rules, dice, isStarterRolled ? initiative : undefined);
    }
    this.#drawing = new AbortController();
    this.#dialog.redraw();
    ignoreSecondTap();
    const drawn = await ask("evenStart", rules, this.#drawing.signal);
    return drawn && Game.from(drawn);
  }

  #stop(problem: string): void {
    this.#drawing?.abort();
    this.#drawing = null;
    this.#problem = problem;
    this.#dialog.redraw();
  }

  #submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const words = this.#words;
    if (this.#drawing) return this.#stop("");
    const fault = this.#fault();
    if (fault) {
      goTo(event.target as HTMLFormElement, fault[0]);
      return this.#stop(fault[1]);
    }
    try {
      const game = await this.#deal();
      if (!game) return this.#stop(words.noEvenStart);
      this.#dialog.close();
      this.#session.sitAt(
        new Table(new GameRecord(game), { ...this.#choices.seats, drawn: game.ply }),
      );
    } catch (error) {
      this.#stop(error instanceof HexadError ? words.board.refusal(error) : words.engineFailed);
    }
  };
}

function goTo(form: HTMLFormElement, name: string): void {
  const field = form.querySelector(`input[name=${name}]`) as HTMLInputElement;
  field.closest("details")?.toggleAttribute("open", true);
  field.focus();
  field.select();
}

export function showSetup(session: Session, words: Words): void {
  showDialog(words, words.newGame, (dialog) => new Setup(session, words, dialog).draw);
}
