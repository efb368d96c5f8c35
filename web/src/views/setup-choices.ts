// What the form for a new game holds. Fields stay as they were typed until the game begins.

import { Game, HexadError, type Option, options, type Player, withOptions } from "hexad";
import { FIRST_LEVEL } from "../session";
import { type Facts, FRIENDS, opponentOf, type Table } from "../table";
import { kindOf } from "./labels";

export const PLAYERS = ["white", "black"] as const;

export type Start = "usual" | "even" | "table";

/** The real dice of each group, by its field's name. They outlast the form, so a typo can be mended. */
export const typedDice = new Map<string, string>();

export interface DiceField {
  readonly name: string;
  readonly player: Player;
  readonly index: number;
  readonly size: number;
}

export const facesIn = (text = ""): number[] => [...text.replace(/[\s,]/g, "")].map(Number);

export function isComplete({ name, size }: DiceField): boolean {
  const faces = facesIn(typedDice.get(name));
  return faces.length === size && faces.every((face) => face >= 1 && face <= 6);
}

export class Choices {
  kind: string;
  opponent: "computer" | "friend" | "link";
  level: number;
  side: Player;
  initiative: Player = "white";
  /** What was chosen for each kind of game, so that a look at another loses nothing. */
  readonly #starts = new Map<string, Start>();
  readonly #options = new Map<string, Record<string, string>>();

  /** It starts from the game in hand. */
  constructor({ game, level, ownSide, facts }: Table) {
    this.kind = kindOf(game);
    this.opponent = level !== null ? "computer" : facts.mine ? "link" : "friend";
    this.level = level ?? FIRST_LEVEL;
    this.side = ownSide ?? "white";
    if (facts.drawn > 0) this.start = "even";
    for (const [index, { key, value }] of game.options.entries()) {
      if (value !== options(this.kind)[index]?.value) this.typedOptions[key] = `${value}`;
    }
  }

  /** Whoever starts Hatszög is favoured, which a game against the computer makes up for. */
  get start(): Start {
    const isUneven = this.kind === "hatszog" && this.opponent === "computer";
    return this.#starts.get(this.kind) ?? (isUneven ? "even" : "usual");
  }

  set start(start: Start) {
    this.#starts.set(this.kind, start);
  }

  get typedOptions(): Record<string, string> {
    const typed = this.#options.get(this.kind) ?? {};
    this.#options.set(this.kind, typed);
    return typed;
  }

  /** The first option whose value the library refuses. */
  get badOption(): Option | undefined {
    return options(this.kind).find(({ key }) => this.#with(this.kind, key) === null);
  }

  /** With every option that is good. */
  get rules(): string {
    const add = (rules: string, key: string): string => this.#with(rules, key) ?? rules;
    return Object.keys(this.typedOptions).reduce(add, this.kind);
  }

  get isStarterRolled(): boolean {
    return options(this.rules).some(({ key, value }) => key === "first" && value === "roll");
  }

  /** One for each group that these rules deal, if real dice were chosen. */
  get diceFields(): DiceField[] {
    if (this.start !== "table") return [];
    const { hands } = new Game(this.rules);
    return PLAYERS.flatMap((player) =>
      hands[player].map(({ length }, index) => ({
        name: `${player}${index}`,
        player,
        index,
        size: length,
      })),
    );
  }

  get seats(): Partial<Facts> {
    if (this.opponent === "link") return { mine: this.side };
    if (this.opponent === "friend") return {};
    return { levels: { ...FRIENDS, [opponentOf(this.side)]: this.level } };
  }

  #with(rules: string, key: string): string | null {
    const typed = this.typedOptions[key]?.trim();
    try {
      return typed ? withOptions(rules, { [key]: typed }) : rules;
    } catch (error) {
      if (error instanceof HexadError) return null;
      throw error;
    }
  }
}
