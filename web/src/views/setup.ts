import {
  Game,
  GameRecord,
  games,
  HexadError,
  type Option,
  options,
  type Player,
  withOptions,
} from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ask } from "../engine/ask";
import type { Session } from "../session";
import { FRIENDS, Table } from "../table";
import type { Words } from "../words";
import { type Dialog, showDialog } from "./dialog";

const PLAYERS = ["white", "black"] as const;
const TOP_LEVEL = 8;

/** The form for a new game. It starts from the game in hand. */
class Setup {
  readonly #session: Session;
  readonly #words: Words;
  readonly #dialog: Dialog;
  readonly #hadOptions: boolean;
  #rules: string;
  #level: number;
  #choices: { opponent: string; side: string; start: string; initiative: string };
  #problem = "";
  #isDrawing = false;

  constructor(session: Session, words: Words, dialog: Dialog) {
    const { game, levels, drawn } = session.table;
    const level = levels.white ?? levels.black;
    [this.#session, this.#words, this.#dialog] = [session, words, dialog];
    this.#rules = game.rules;
    this.#hadOptions = game.rules !== game.name;
    this.#level = level ?? 2;
    this.#choices = {
      opponent: level === null ? "friend" : "computer",
      side: levels.white === null ? "white" : "black",
      start: drawn > 0 ? "even" : "usual",
      initiative: "white",
    };
  }

  draw = (): TemplateResult => {
    const words = this.#words;
    const sample = new Game(this.#rules);
    const { table, ...diceless } = words.startKinds;
    const names = Object.fromEntries(games().map((name) => [name, words.games[name] ?? name]));
    const start = this.#choices.start as keyof Words["startNotes"];
    return html`<form class="setup" @submit=${this.#submit}>
      ${radios(words.game, "game", names, sample.name, this.#chooseGame)}
      ${this.#choice("opponent", words.opponents)}
      ${this.#choices.opponent === "computer" ? this.#computer() : nothing}
      ${this.#choice("start", sample.name === "hatszog" ? { ...diceless, table } : diceless)}
      <p class="quiet">${words.startNotes[start]}</p>
      ${start === "table" ? this.#dice(sample) : nothing}
      <details ?open=${this.#hadOptions}>
        <summary>${words.options}</summary>
        ${keyed(sample.name, options(this.#rules).map(this.#option))}
      </details>
      <p class="bad" role="alert">${this.#problem}</p>
      <button class="main" ?disabled=${this.#isDrawing}>
        ${this.#isDrawing ? words.drawing : words.play}
      </button>
    </form>`;
  };

  #chooseGame = (name: string): void => {
    this.#rules = name;
    if (this.#choices.start === "table") this.#choices.start = "usual";
    this.#dialog.redraw();
  };

  #choice(
    name: "opponent" | "side" | "start" | "initiative",
    labels: Record<string, string>,
  ): TemplateResult {
    return radios(this.#words[name], name, labels, this.#choices[name], (value) => {
      this.#choices[name] = value;
      this.#dialog.redraw();
    });
  }

  #computer(): TemplateResult {
    const levels = Array.from({ length: TOP_LEVEL }, (_, index) => [index + 1, `${index + 1}`]);
    const choose = (level: string): void => {
      this.#level = Number(level);
    };
    return html`${radios(this.#words.level, "level", Object.fromEntries(levels), `${this.#level}`, choose)}
      ${this.#choice("side", this.#words.board.players)}`;
  }

  /** Whatever the library lists is offered: a choice as a menu, and a range as a number. */
  #option = ({ key, value, default: usual, choices, range }: Option): TemplateResult => {
    const { optionNames, optionValues } = this.#words;
    const label = (choice: unknown): string => optionValues[`${choice}`] ?? `${choice}`;
    const change = (event: Event): void => {
      const field = event.target as HTMLInputElement;
      if (!field.checkValidity()) return;
      const typed = field.value === "" ? usual : range ? field.valueAsNumber : field.value;
      this.#rules = withOptions(this.#rules, { [key]: typed });
      this.#dialog.redraw();
    };
    return html`<label class="option">
      ${optionNames[key] ?? key}
      ${
        range
          ? html`<input name=${key} type="number" min=${range.min} max=${range.max}
              placeholder=${label(usual)} value=${value === usual ? "" : value} @change=${change}
              @invalid=${reveal} />`
          : html`<select name=${key} @change=${change}>
              ${choices.map((it) => html`<option value=${it} ?selected=${it === value}>${label(it)}</option>`)}
            </select>`
      }
    </label>`;
  };

  /** A field for each group that these rules deal. */
  #dice(sample: Game): TemplateResult {
    const { board, groupOf } = this.#words;
    const field = (player: Player, size: number, index: number): TemplateResult => {
      const label = groupOf(board.players[player], index + 1, size);
      return html`<input name="group" required inputmode="numeric" autocomplete="off"
        pattern="[\\s,]*([1-6][\\s,]*){${size}}" placeholder=${"•".repeat(size)} style="--dice: ${size}"
        aria-label=${label} title=${label} />`;
    };
    const hand = (player: Player): TemplateResult => html`<fieldset class="hand">
      <legend>${board.players[player]}</legend>
      ${sample.hands[player].map((group, index) => field(player, group.length, index))}
    </fieldset>`;
    return html`${PLAYERS.map(hand)}
      ${this.#isRolled ? this.#choice("initiative", board.players) : nothing}`;
  }

  get #isRolled(): boolean {
    return options(this.#rules).some(({ key, value }) => key === "first" && value === "roll");
  }

  async #deal(form: HTMLFormElement): Promise<Game> {
    const { start, initiative } = this.#choices;
    if (start === "usual") return new Game(this.#rules);
    if (start === "even") {
      return GameRecord.parse(await ask("evenStart", this.#rules, this.#dialog.closed)).game;
    }
    const dice = new FormData(form).getAll("group").join().match(/\d/g) ?? [];
    const starter = this.#isRolled ? (initiative as Player) : undefined;
    return Game.fromDice(this.#rules, dice.map(Number), starter);
  }

  #submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const { opponent, side } = this.#choices;
    const seat = side === "white" ? "black" : "white";
    const levels = opponent === "friend" ? FRIENDS : { ...FRIENDS, [seat]: this.#level };
    const dealing = this.#deal(event.target as HTMLFormElement);
    this.#isDrawing = true;
    this.#dialog.redraw();
    try {
      const game = await dealing;
      this.#dialog.close();
      this.#session.sitAt(new Table(new GameRecord(game), levels, game.ply));
    } catch (error) {
      const words = this.#words;
      this.#problem = error instanceof HexadError ? words.board.refusal(error) : words.engineFailed;
      this.#isDrawing = false;
      this.#dialog.redraw();
    }
  };
}

/** A browser can point at a wrong field only if it is in sight. */
function reveal(event: Event): void {
  (event.target as Element).closest("details")?.toggleAttribute("open", true);
}

function radios(
  legend: string,
  name: string,
  labels: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const radio = ([value, label]: [string, string]): TemplateResult => html`<label>
    <input type="radio" name=${name} value=${value} .checked=${value === chosen}
      @change=${() => choose(value)} />${label}
  </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">${Object.entries(labels).map(radio)}</div>
  </fieldset>`;
}

export function showSetup(session: Session, words: Words): void {
  showDialog(words, words.newGame, (dialog) => new Setup(session, words, dialog).draw);
}
