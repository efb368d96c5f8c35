import type { Game, Outcome, Player } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import type { Words } from "../words";

export const opponentOf = (player: Player): Player => (player === "white" ? "black" : "white");

export const resultOf = ({ winner }: Pick<Outcome, "winner">, words: Words): string =>
  winner ? words.wins(words.board.players[winner]) : words.draw;

/** Why the game ended so, with the figures that decided it. */
function ending(game: Game, { winner, reason }: Outcome, words: Words): string {
  const first = winner ?? "white";
  const both = <T>(fact: (player: Player) => T): [T, T] => [fact(first), fact(opponentOf(first))];
  const [winnerName, loser] = both((player) => words.board.players[player]);
  if (game.declaredBy === "resignation" && winner) return words.resigned(loser);

  const option = (key: string): number => Number(game.options.find((it) => it.key === key)?.value);
  const hasDice = game.name === "hatszog";
  const dice = both((player) => (hasDice ? game.hands[player].flat().sort() : []));
  const komi = hasDice ? option("komi") : 0;
  const sum = (player: Player): string => {
    const pips = hasDice ? game.handSums[player] : 0;
    const handicap = ` ${komi < 0 ? "−" : "+"} ${Math.abs(komi)} ${words.komi}`;
    return player === "white" && komi ? pips + handicap : `${pips}`;
  };
  return words.endings[reason]({
    winner: winnerName,
    loser,
    sums: both(sum),
    counts: [dice[0].length, dice[1].length],
    dice: [dice[0].join(", "), dice[1].join(", ")],
    points: option("points"),
  });
}

function lastEvent({ shown, table }: Session, words: Words): string {
  const { players } = words.board;
  if (!shown.lastMove) return words.starts(players[shown.turn]);
  const scored = shown.changes().find(({ kind }) => kind === "king-scored");
  return [
    shown.ply <= table.drawn && words.byLot,
    words.played(players[opponentOf(shown.turn)], shown.lastMove),
    scored && words.scored(players[scored.player]),
  ]
    .filter(Boolean)
    .join(" ");
}

function headline(session: Session, words: Words): string {
  const { shown, table } = session;
  if (!session.isLive) return words.lookingBack(shown.ply, table.game.ply);
  if (shown.outcome) return resultOf(shown.outcome, words);
  if (table.levelToMove !== null) return words.thinking;
  const isAlone = table.levels[opponentOf(shown.turn)] !== null;
  return isAlone ? words.yourTurn : words.turnOf(words.board.players[shown.turn]);
}

/** Where the game stands. Screen readers speak each change of it. */
export function status(session: Session, words: Words): TemplateResult {
  const { shown, hint } = session;
  const { outcome } = shown;
  const detail = (): string => {
    if (hint) return hint === "asked" ? words.thinking : words.hinted(hint);
    return outcome ? ending(shown, outcome, words) : lastEvent(session, words);
  };
  const playOn = (): void => session.change((table) => table.rewind(shown.ply));
  return html`<section class="status ${outcome ? "over" : ""}">
    <div role="status"><h2>${headline(session, words)}</h2><p>${detail()}</p></div>
    ${session.isLive ? nothing : html`<button @click=${playOn}>${words.playFromHere}</button>`}
  </section>`;
}
