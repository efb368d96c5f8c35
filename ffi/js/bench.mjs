// hexad in Node beside chessops. `hexad-bench` reads what it prints.

import { Chess, SquareSet } from "chessops";
import init, { Game } from "./lib/node.js";

const PLIES = 40_000;
const PROMOTIONS = /** @type {const} */ (["queen", "rook", "bishop", "knight"]);

/** @type {<T>(moves: T[]) => T | undefined} */
const pick = (moves) => moves[Math.floor(Math.random() * moves.length)];

/** @type {(rules: string, seed: number) => number} */
function hexadGame(rules, seed) {
  const game = new Game(rules, { seed });
  for (let move = pick(game.legalMoves()); move; move = pick(game.legalMoves())) game.play(move);
  const plies = game.ply;
  game.free();
  return plies;
}

/** @returns {number} */
function chessGame() {
  const [position, backranks] = [Chess.default(), SquareSet.backranks()];
  for (let plies = 0; ; plies++) {
    const moves = [];
    for (const [from, targets] of position.allDests()) {
      const isPawn = position.board.pawn.has(from);
      for (const to of targets) {
        if (!isPawn || !backranks.has(to)) moves.push({ from, to });
        else for (const promotion of PROMOTIONS) moves.push({ from, to, promotion });
      }
    }
    const move = pick(moves);
    if (!move || position.halfmoves >= 100) return plies;
    position.play(move);
  }
}

/** @type {(playGame: (seed: number) => number) => number} */
function rate(playGame) {
  const started = performance.now();
  let plies = 0;
  while (plies < PLIES) plies += playGame(plies);
  return (1000 * plies) / (performance.now() - started);
}

await init();
for (const [name, rules] of Object.entries({ "Six MaKING": "sixmaking", Hatszög: "hatszog" })) {
  const round = () => [rate((seed) => hexadGame(rules, seed)), rate(chessGame)];
  const rates = Array.from({ length: Number(process.argv[2]) }, round).flat();
  console.log(`${name} list and play in Node, against chessops\tplies\t2\t${rates.join(" ")}`);
}
