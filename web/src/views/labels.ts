// What several views call a game, a player, a move or a result.

import { type ByPlayer, Game, type Outcome, type Player } from "hexad";
import type { Table } from "../table";
import type { Words } from "../words";

/** The rules string that stands for the game, with Sixth MaKING as a game of its own. */
export function kindOf(game: Game): string {
  const isSixth =
    game.name === "sixmaking" && game.pointsToWin === new Game("sixthmaking").pointsToWin;
  return isSixth ? "sixthmaking" : game.name;
}

export const titleOf = (game: Game, words: Words): string => words.games[kindOf(game)] ?? game.name;

export const resultOf = ({ winner }: Pick<Outcome, "winner">, words: Words): string =>
  winner ? words.wins(words.board.players[winner]) : words.draw;

/** A name is empty if nothing is known of the person. */
export function namesAt({ facts, record, ownSide }: Table, words: Words): ByPlayer<string> {
  const nameOf = (player: Player, tag: string): string => {
    const level = facts.levels[player];
    if (level !== null) return words.computer(level);
    const role = player === ownSide ? words.you : words.friend;
    return record.tags.get(tag) ?? (ownSide ? role : "");
  };
  return { white: nameOf("white", "White"), black: nameOf("black", "Black") };
}

/** As a record does, this counts White's ply and Black's answer as one move. */
export function numbering(game: Game): (ply: number) => { number: number; player: Player } {
  const skipped = new Game(game.rules, { position: game.start }).turn === "black" ? 1 : 0;
  return (ply) => ({
    number: Math.ceil((ply + skipped) / 2),
    player: (ply + skipped) % 2 === 1 ? "white" : "black",
  });
}

export const numeral = ({ number, player }: { number: number; player: Player }): string =>
  `${number}${player === "white" ? "." : "…"}`;
