// Chooses among the lines that the library allows. Nothing here decides what is legal.

import type { Cell, Dice, Game, Move } from "hexad";
import type { Line } from "./dice-picture";
import { cellsByName } from "./picture";

export const haveSameCells = (one: Line, other: Line): boolean =>
  `${one.cells}` === `${other.cells}`;

/** Of some moves, the one that changes least of the line that the player has in view. */
export function nearest(moves: readonly Move[], to: Line): Move | undefined {
  const orders = [`${to.dice}`, `${to.dice.toReversed()}`];
  const likeness = (move: Move): number =>
    8 * move.cells.filter((cell) => to.cells.includes(cell)).length +
    move.cells.filter((cell, at) => move.dice[at] === to.dice[to.cells.indexOf(cell)]).length +
    4 * Number(orders.includes(`${move.dice}`)) +
    Number(`${move.dice}` === `${to.dice}`) / 2;
  return moves.toSorted((one, other) => likeness(other) - likeness(one))[0];
}

/** One move for each line through the pivot: those that end there first, and each kind clockwise. */
export function turns(game: Game, moves: readonly Move[], pivot: string, like: Line): Move[] {
  const cells = cellsByName(game);
  const centre = cells.get(pivot) as Cell;
  const rank = (move: Move): number => {
    const before = move.cells.indexOf(pivot);
    const after = move.cells.length - 1 - before;
    const far = cells.get(`${before > after ? move.source : move.target}`) as Cell;
    return 10 * Math.min(before, after) + Math.atan2(far.y - centre.y, far.x - centre.x);
  };
  const through = moves.filter((move) => move.cells.includes(pivot));
  const lines = new Set(through.map((move) => `${move.cells}`));
  const on = (line: string): Move[] => through.filter((move) => `${move.cells}` === line);
  return [...lines]
    .map((line) => nearest(on(line), like) as Move)
    .sort((one, other) => rank(one) - rank(other));
}

/** The likeliest line that a player means by cells which take none, so that it can be refused. */
export function attemptAt(game: Game, start: string, dice: Dice, end = start): Line {
  const [cells, taken] = [cellsByName(game), game.dice];
  const from = cells.get(start) as Cell;
  const towards = (name: string): string[] => {
    const next = cells.get(name) as Cell;
    const along = (steps: number): string | null =>
      game.cellAt(from.x + (next.x - from.x) * steps, from.y + (next.y - from.y) * steps);
    return dice.map((_, steps) => along(steps)).filter((cell) => cell !== null);
  };
  const room = (line: string[]): number => line.filter((cell) => !(cell in taken)).length;
  const [line = [start]] = game
    .neighbours(start)
    .map(towards)
    .filter((line) => line.length === dice.length && line.includes(end))
    .sort((one, other) => room(other) - room(one));
  return { cells: line, dice };
}
