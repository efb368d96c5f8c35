import type { Dice, Die, GroupState, HexadError, Player, Tower } from "hexad";

/** All that a board says. */
export interface BoardWords {
  board: string;
  players: Record<Player, string>;
  empty: string;
  target: string;
  atFault: string;
  cancel: string;
  refusal(error: HexadError): string;

  tower(tower: Tower): string;
  reserve(discs: number): string;
  kings(scored: number, needed: number): string;
  placeOrPick: string;
  pick: string;
  pickTarget(tower: Tower): string;
  noTarget(tower: Tower): string;
  howMany: string;
  discs(count: number): string;

  die(die: Die): string;
  marker: string;
  group(dice: Dice, state: GroupState): string;
  /** The total, and how it differs from the sum of the dice. */
  total(total: number, sum: number): string;
  inHand(total: string): string;
  pickGroup: string;
  pickCell: string;
  fitsNowhere: string;
  line(cells: readonly string[], dice: Dice): string;
  turn: string;
  arrange: string;
  order: string;
  lay: string;
  mustPass: string;
  emptyHand: string;
  pass: string;
}

const movesAs = ({ discs, piece }: Tower): string =>
  `A tower of height ${discs.length} moves as a ${piece}.`;
const STATES = { playable: "", waiting: ", fits nowhere now", dead: ", can never be laid" };

export const signed = (komi: number): string => `${komi < 0 ? "−" : "+"} ${Math.abs(komi)}`;

export const ENGLISH: BoardWords = {
  board: "Board",
  players: { white: "White", black: "Black" },
  empty: "empty",
  target: "legal target",
  atFault: "at fault",
  cancel: "Cancel",
  refusal: (error) => error.message,

  tower: ({ discs, piece }) => `${piece} of ${discs.length}, from the bottom ${discs.join(", ")}`,
  reserve: (discs) => `${discs} in reserve`,
  kings: (scored, needed) => `kings: ${scored} of ${needed}`,
  placeOrPick: "Place a disc on an empty square, or pick up any tower.",
  pick: "Your reserve is empty, so pick up any tower.",
  pickTarget: (tower) => `${movesAs(tower)} Choose a ringed tower.`,
  noTarget: (tower) => `${movesAs(tower)} This one can reach no other.`,
  howMany: "How many discs move?",
  discs: (count) => (count === 1 ? "1 disc" : `${count} discs`),

  die: ({ owner, face }) => `${owner} ${face}`,
  marker: "marker",
  group: (dice, state) => `Group ${dice.join(", ")}${STATES[state]}`,
  total: (total, sum) =>
    total === sum ? `${sum}` : `${total} (${sum} ${signed(total - sum)} komi)`,
  inHand: (total) => `sum ${total}`,
  pickGroup: "Pick a group of dice from your hand.",
  pickCell: "Now choose a dotted cell for it.",
  fitsNowhere: "This group fits nowhere now. Try a cell to see why.",
  line: (cells, dice) => cells.map((cell, index) => `${dice[index]} on ${cell}`).join(", "),
  turn: "Turn",
  arrange: "Arrange",
  order: "Order of the dice",
  lay: "Lay",
  mustPass: "No group fits anywhere, so you must pass.",
  emptyHand: "You have laid all your dice, so you pass.",
  pass: "Pass",
};
