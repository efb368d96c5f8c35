import type { Game, Move, Outcome, Player, Verdict } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import { opponentOf } from "../table";
import type { Words } from "../words";
import { numbering, numeral, resultOf } from "./labels";
import { sendLink } from "./links";
import { percent } from "./review";

/** Why the game ended so, with the figures that decided it. */
function ending(game: Game, { winner, reason }: Outcome, words: Words): string {
  const first = winner ?? "white";
  const both = <T>(fact: (player: Player) => T): [T, T] => [fact(first), fact(opponentOf(first))];
  const [winnerName, loser] = both((player) => words.board.players[player]);
  if (game.declaredBy === "resignation" && winner) return words.resigned(loser);

  const hasDice = game.name === "hatszog";
  const dice = both((player) => (hasDice ? game.hands[player].flat().sort() : []));
  const total = (player: Player): string =>
    hasDice ? words.board.total(game.handTotals[player], game.handSums[player]) : "";
  return words.endings[reason]({
    winner: winnerName,
    loser,
    sums: both(total),
    counts: [dice[0].length, dice[1].length],
    dice: [dice[0].join(", "), dice[1].join(", ")],
    points: hasDice ? 0 : game.pointsToWin,
  });
}

function lastEvent({ shown, table }: Session, words: Words): string {
  const { players } = words.board;
  if (!shown.lastMove) return words.starts(players[shown.turn]);
  const scoring = (ply: number): string | undefined => {
    const king = shown.changes(ply).find(({ kind }) => kind === "king-scored");
    return king && words.scored(players[king.player]);
  };
  const mover = opponentOf(shown.turn);
  // The computer answers before the player has read what their own move did.
  const isAnswer = table.facts.levels[mover] !== null && shown.ply >= 2;
  const sentences = [
    shown.ply <= table.facts.drawn && words.byLot,
    isAnswer && scoring(shown.ply - 2),
    words.played(players[mover], shown.lastMove),
    scoring(shown.ply - 1),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The squares on which the opponent of the person to move threatens to build a king. */
export function threatsIn({ shown, isPersonsTurn }: Session): string[] {
  if (!isPersonsTurn || shown.name !== "sixmaking") return [];
  return [...new Set(shown.kingMoves(opponentOf(shown.turn)).map((move) => `${move.target}`))];
}

function criticism(
  { best, chance, bestChance, margin, bestMargin }: Verdict,
  words: Words,
): string {
  const pips = margin !== null && bestMargin !== null ? bestMargin - margin : 0;
  const cost =
    chance === bestChance
      ? words.costPips(pips)
      : words.costChance(percent(bestChance), percent(chance));
  return `${cost} ${words.better(best)}`;
}

function headline(session: Session, words: Words): string {
  const { shown, table, mistake } = session;
  const label = (ply: number, move: Move): string => `${numeral(numbering(shown)(ply))} ${move}`;
  if (mistake) return words.instead(`${label(mistake.ply + 1, mistake.move)}${mistake.mark}`);
  if (!session.isLive)
    return shown.lastMove ? words.after(label(shown.ply, shown.lastMove)) : words.atStart;
  if (shown.outcome) return resultOf(shown.outcome, words);
  if (table.levelToMove !== null) return session.isStalled ? words.stalled : words.thinking;
  if (table.ownSide === null) return words.turnOf(words.board.players[shown.turn]);
  return table.isPersonsTurn ? words.yourTurn : words.friendsTurn;
}

function detail(session: Session, words: Words): string {
  const { shown, hint, mistake, verdicts } = session;
  if (hint) return hint === "asked" ? words.thinking : words.hinted(hint);
  if (mistake) return criticism(mistake, words);
  if (!shown.outcome) return lastEvent(session, words);
  if (!verdicts) return ending(shown, shown.outcome, words);
  if (verdicts.length < shown.ply) return words.reviewing(percent(verdicts.length / shown.ply));
  return words.mistakes(verdicts.filter(({ mark }) => mark).length);
}

/** What the player most likely wants to do next. */
function offer(session: Session, words: Words): unknown {
  const { table, shown } = session;
  if (!session.isLive) {
    const playOn = (): void => session.sitAt(table.branch(shown.ply));
    const label = session.mistake ? words.tryAgain : words.playFromHere;
    return html`<button @click=${playOn}>${label}</button>`;
  }
  if (table.facts.mine === null || table.isPersonsTurn) return nothing;
  return html`<button class="main" @click=${() => sendLink(session, words)}>${words.send}</button>`;
}

/** Where the game stands. Screen readers speak each change of it. */
export function status(session: Session, words: Words, warns: boolean): TemplateResult {
  const { shown } = session;
  const threats = warns && !session.hint ? threatsIn(session) : [];
  const warning = words.threat(words.board.players[opponentOf(shown.turn)], threats.join(", "));
  return html`<section class="status ${shown.outcome ? "over" : ""}">
    <div role="status">
      <h2>${headline(session, words)}</h2>
      <p>
        ${detail(session, words)}
        ${threats.length > 0 ? html`<strong class="bad">${warning}</strong>` : nothing}
      </p>
    </div>
    ${offer(session, words)}
  </section>`;
}
