import type { Move, Player, Reason } from "hexad";
import { type BoardWords, ENGLISH } from "../boards/words";
import type { Flaw } from "../files";
import { explainer } from "./refusals";

/** What explains a result. The winner's figure comes first, and White's in a draw. */
export interface Ending {
  readonly winner: string;
  readonly loser: string;
  readonly sums: readonly [string, string];
  readonly counts: readonly [number, number];
  readonly dice: readonly [string, string];
  readonly points: number;
}

const name = (player: unknown): string => ENGLISH.players[player as Player];

const refusal = explainer({
  "not-a-move": () => "That is no move of this game.",
  "game-over": () => "The game is already over.",
  "too-long": (_, { limit }) => `A game has ${limit} moves at most.`,
  "off-board": () => "That is off the board.",
  occupied: ([cell]) => `${cell} is already taken.`,
  "empty-reserve": (_, { player }) => `${name(player)} has no disc left to place.`,
  "no-tower": ([cell]) => `There is no tower on ${cell}.`,
  "no-discs": () => "A move lifts at least one disc.",
  "too-many-discs": ([cell], { height }) => `The tower on ${cell} is only ${height} high.`,
  "wrong-pattern": ([from, to], { height, piece }) =>
    `A tower of height ${height} moves as a ${piece}, so it cannot go from ${from} to ${to}.`,
  blocked: ([cell]) => `The tower on ${cell} is in the way.`,
  "empty-target": ([cell]) => `${cell} is empty, and a tower only lands on another tower.`,
  ko: () => "You may not take the same discs straight back. That is the ko rule.",
  "not-straight": ([from, to]) => `${from} and ${to} are not on one straight line.`,
  "wrong-length": (_, { length, count }) =>
    `The line has ${length} cells, but the group needs ${count}.`,
  "not-in-hand": (_, { player, dice }) => `${name(player)} holds no group ${dice}.`,
  rearranged: (_, { dice }) => `The group ${dice} must be laid as it was rolled.`,
  marker: ([cell]) => `The marker blocks ${cell}.`,
  "misses-centre": ([cell]) => `The first group must cover the centre, ${cell}.`,
  "touches-nothing": () => "A group must touch a die that is on the board.",
  mismatch: ([cell, other], { face, neighbour_face }) =>
    `Dice that touch must match: the ${face} on ${cell} would touch the ${neighbour_face} on ${other}.`,
  "must-lay": () => "You may pass only when no group fits.",
});

const LEVELS = [
  "Newcomer",
  "Learner",
  "Casual",
  "Regular",
  "Skilled",
  "Strong",
  "Expert",
  "Master",
];

const order = (move: Move): string =>
  ({
    place: `place a disc on ${move.target}`,
    lift: `move ${ENGLISH.discs(move.discs)} from ${move.source} to ${move.target}`,
    lay: `lay ${ENGLISH.line(move.cells, move.dice)}`,
    pass: "pass",
  })[move.kind];

export const EN = {
  code: "en",
  language: "English",
  board: { ...ENGLISH, refusal } as BoardWords,
  games: { sixmaking: "Six MaKING", sixthmaking: "Sixth MaKING", hatszog: "Hatszög" } as Record<
    string,
    string
  >,
  game: "Game",
  kind: "Game",
  close: "Close",

  you: "you",
  friend: "your friend",
  levels: LEVELS,
  computer: (level: number) => `${LEVELS[level - 1]}, level ${level}`,
  friendsTurn: "Your friend's turn",
  computersTurn: "The computer's turn",
  stalled: "The computer cannot move",
  yourTurn: "Your turn",
  turnOf: (player: string) => `${player} to move`,
  thinking: "The computer is thinking…",
  atStart: "At the start",
  after: (move: string) => `After ${move}`,
  threat: (player: string, squares: string) => `${player} threatens a king on ${squares}!`,
  warnings: "Warn of a threatened king",
  playFromHere: "Play from here",
  byLot: "By lot, for an even start:",
  starts: (player: string) => `${player} starts.`,
  played: (player: string, move: Move): string =>
    ({
      place: `${player} placed a disc on ${move.target}.`,
      lift: `${player} moved ${ENGLISH.discs(move.discs)} from ${move.source} to ${move.target}.`,
      lay: `${player} laid ${ENGLISH.line(move.cells, move.dice)}.`,
      pass: `${player} could lay no group, and passed.`,
    })[move.kind],
  scored: (player: string) => `A king scored for ${player}, whose disc was on top.`,
  hinted: (move: Move) => `Hint: ${order(move)}.`,
  wins: (player: string) => `${player} wins`,
  draw: "It is a draw",
  endings: {
    king: ({ winner, points }) =>
      points > 1
        ? `${points} kings have scored for ${winner}.`
        : `A tower of six or more is a king, and ${winner} has its top disc.`,
    "no-move": ({ loser }) => `${loser} has no legal move.`,
    sum: ({ sums }) =>
      `After two passes, the lower sum in hand wins: ${sums[0]} against ${sums[1]}.`,
    dice: ({ sums, counts }) =>
      `The sums are equal, ${sums[0]} and ${sums[1]}, so fewer dice win: ${counts[0]} against ${counts[1]}.`,
    unique: ({ winner, sums, dice }) =>
      `The sums are equal, ${sums[0]} and ${sums[1]}, and so are the counts of dice. ${winner} holds the lowest number that the other lacks: ${dice[0]} against ${dice[1]}.`,
    equal: ({ sums }) =>
      `The sums are equal, ${sums[0]} and ${sums[1]}, and so are the counts of dice and their numbers.`,
    repetition: () => "The same position has come up too often.",
    "move-limit": () => "The game has reached its limit of moves.",
    declared: () => "The players declared this result.",
  } as Record<Reason, (ending: Ending) => string>,
  resigned: (player: string) => `${player} resigned.`,

  newGame: "New game",
  howToPlay: "How to play",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  resign: "Resign",
  resignQuestion: "Give up this game?",
  resigns: (player: string) => `${player} resigns`,
  moves: "Moves",
  noMoves: "No move has been made yet.",
  steps: {
    first: "To the start",
    back: "One move back",
    forward: "One move on",
    last: "To the end",
  },

  review: "Review",
  reviewing: (percent: number) => `Reviewing the game: ${percent}% done.`,
  mistakes: (count: number) =>
    `The review found ${count || "no"} ${count === 1 ? "mistake" : "mistakes"}.`,
  nextMistake: "Next mistake",
  chart: "The light part is White's chance after each move. Dots are mistakes.",
  instead: (move: string) => `Instead of ${move}`,
  costChance: (from: number, to: number) => `The chance fell from ${from}% to ${to}%.`,
  costPips: (pips: number) => `It cost ${pips} ${pips === 1 ? "pip" : "pips"}.`,
  better: (move: Move) => `Better: ${order(move)}.`,
  tryAgain: "Try again from here",

  analysis: "Analysis",
  analysisOff: "Turn it on to see the best moves, and who is winning.",
  analysing: (depth: number) => `Thinking, at depth ${depth}…`,
  analysed: "Done. Choose a line to see its first move.",
  nothingToAnalyse: "The game is over. Step back to analyse it.",
  chance: (player: string, percent: number) => `${player} ${percent}%`,
  even: "Even",
  proved: (result: string) => `Proved: ${result}`,
  winsBy: (player: string, pips: number) => `${player} wins by ${pips}`,
  winsIn: (player: string, moves: number) =>
    `${player} wins within ${moves} ${moves === 1 ? "move" : "moves"}`,
  winsTie: (player: string) => `${player} wins the tie-break`,

  opponent: "Opponent",
  opponents: { computer: "Computer", friend: "A friend at this screen", link: "A friend by link" },
  level: (level: number) => `Level ${level}: ${LEVELS[level - 1]}`,
  side: "You play",
  start: "Start",
  startKinds: { usual: "Usual", even: "Even", table: "Real dice" },
  startNotes: {
    usual: "The game begins as its rules say.",
    even: "The first moves are drawn by lot, until neither player is clearly ahead.",
    table: "Roll each group on a real table, and type its numbers.",
  },
  starterIsFavoured:
    "Whoever starts is favoured, since the first group sets the numbers to match. An even start makes up for that.",
  noEvenStart:
    "No even start was found. The komi or a limit of moves may decide the game from the outset, so change those, or choose the usual start.",
  needsNumber: (option: string, least: number, most: number) =>
    `${option}: type a whole number from ${least} to ${most}.`,
  groupOf: (player: string, index: number, dice: number) =>
    `${player}, group ${index}: ${dice === 1 ? "one number" : `${dice} numbers`} from 1 to 6`,
  initiative: "Who won the roll to start?",
  options: "Options",
  optionNames: {
    size: "Board size",
    points: "Kings needed to win",
    first: "Who starts",
    repetitions: "Repetitions that draw",
    max_plies: "Turns until a draw",
    side: "Cells along an edge",
    mode: "Mode",
    order: "Order of a group's dice",
    komi: "Komi, added to White's sum",
  } as Record<string, string>,
  optionValues: {
    white: "White",
    black: "Black",
    roll: "by a roll",
    rolled: "as rolled",
  } as Record<string, string>,
  play: "Play",
  drawing: "Looking for an even start. This can take several seconds.",

  share: "Share",
  save: "Save",
  myGames: "My games",
  send: "Send the link",
  staleLink: "That link is an old one. Here is the game as it stands now.",
  ownLink: "That is the link that you sent. Your friend's answer is a new link.",
  rewrittenLink: "That link changes earlier moves, or acts for you. Your game is as it was.",
  openSeparately: "Open it as a copy",
  setAside: "Your other game is in My games.",
  twoPeople: "two people",
  continueAlone: "Continue against the computer",
  delete: "Delete",
  deleteQuestion: "Delete this game for good?",
  link: "Whoever opens this link gets the game as it stands now.",
  copy: "Copy the link",
  copied: "The link is copied.",
  copyByHand: "The browser did not allow that. Copy the selected text instead.",
  file: "Open a saved file",
  keptHere: "Kept in this browser",
  inFile: "Games in this file",
  movesPlayed: (moves: number) => (moves === 1 ? "1 move" : `${moves} moves`),
  badLink: "This link could not be opened, so your game is as it was.",
  badFile: "This file could not be opened, so your game is as it was.",
  atLine: (line: number | string) => `Line ${line}:`,
  badText: "It does not follow the format of a record.",
  badRules: "Its rules are not known.",
  badPosition: "Its start is not a valid position.",
  flaws: {
    cut: "It may have been cut short.",
    tooLarge: "It is larger than 2 MB.",
    unreadable: "It cannot be read.",
    noGame: "It holds no game.",
  } satisfies Record<Flaw, string>,
  lostLetters: "It is not Unicode text, so some letters are lost. Save it as UTF-8 to keep them.",
  doubtfulNotes: "A tag or a comment of this game is unclear.",
  notKept:
    "The browser's storage is full or blocked, so this game is not kept. Save it before you leave, or delete some of My games.",
  engineFailed: "The engine could not be started.",
  retry: "Try again",
  notLoaded: "The rules could not be loaded. Check the connection, and reload the page.",

  languageLabel: "Language",
  theme: "Colours",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  credit:
    "Six MaKING is by József Dorsonczky, and Hatszög by Vince Vader. This page is independent of both, and runs on the hexad library.",
  licences: "Licences",

  gestures: {
    sixmaking:
      "Tap an empty square to place a disc. To move a tower, drag it onto a ringed one, or tap both. Then choose how many of its discs go.",
    hatszog:
      "Drag a group onto a dotted cell, or tap both. Turn and Arrange adjust the line, and Lay plays it. A group that is struck out can never be laid.",
  } as Record<string, string>,
  scoring: (points: number): [string, string] => [
    "Make kings",
    `A tower of six or more is a king. It scores a point for the colour on top, whoever built it, and its discs go back to their owners. ${points} points win. If you have no move, you lose.`,
  ],
  lessons: {
    place: [
      "Place or move",
      "On your turn, place one of your discs on an empty square. Or move a tower of either colour onto another tower: all of it, or only its top discs.",
    ],
    king: [
      "Make a king",
      "A tower of six or more is a king. It wins for the colour on top, whoever built it. If you have no move, you lose.",
    ],
    pawn: [
      "1 disc: a pawn",
      "A tower's height says where it can go, however many discs you lift. A pawn steps one square up, down, left or right.",
    ],
    rook: ["2 discs: a rook", "It slides up, down, left or right, to the first tower in its way."],
    knight: ["3 discs: a knight", "It jumps two squares one way and one sideways, over anything."],
    bishop: ["4 discs: a bishop", "It slides along a diagonal, to the first tower in its way."],
    queen: [
      "5 discs: a queen",
      "It slides in any of the eight directions, to the first tower in its way.",
    ],
    ko: [
      "No taking back",
      "You may not move the same number of discs straight back. This is called ko.",
    ],
    first: [
      "Lay a group in a line",
      "Your dice come in groups. On your turn, lay one whole group in a straight line, in any order. The first group covers the centre.",
    ],
    match: [
      "Touch, and match",
      "Every later group must touch a die of either colour. Wherever a new die touches an old one, both must show the same number.",
    ],
    mismatch: [
      "This is not allowed",
      "The 4 would touch a 6. Dice within one group may differ, though.",
    ],
    end: [
      "Keep the lower hand",
      "If no group fits, you pass. Two passes in a row end the game, and the lower sum left in hand wins. In a tie, fewer dice win, and then the lowest number that the other player lacks.",
    ],
  } satisfies Record<string, [string, string]>,
  variants: {
    repetitions: (times) => `This game is drawn when one position comes up ${times} times.`,
    max_plies: (plies) => `This game is drawn after ${plies} turns, counting both players.`,
    mode: () =>
      "In this game, a marker blocks the centre, so the first group goes anywhere. Each player has two more single dice.",
    order: () =>
      "In this game, a group keeps the order in which it was rolled. It may only be turned round.",
    komi: (pips) =>
      `In this game, ${pips} is added to White's sum at the end. This handicap is called komi.`,
  } as Record<string, (value: number | string) => string>,
  keys: "With a keyboard, Tab reaches the board, the arrows move on it, Enter chooses and Escape lets go.",
};

export type Words = typeof EN;
