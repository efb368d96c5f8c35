// The module's memory and stack, when a program is careless with them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import init, { Engine, Game, GameRecord } from "hexad";
import { Game as Copy } from "./node_modules/hexad/lib/wasm/hexad.js";

await init();

function played(rules, plies) {
  const game = new Game(rules, { seed: 5 });
  while (game.ply < plies) game.play(game.legalMoves().at(game.ply % 2 ? 0 : -1));
  return game;
}

test("a million dropped games take little memory, and a kept one loses nothing", () => {
  const kept = ["sixmaking:size=4", "hatszog:mode=advanced"].flatMap((rules) => {
    const [undone, declared, both] = [0, 1, 2].map(() => played(rules, 4));
    for (const game of [declared, both]) game.declare("black", "time");
    for (const game of [undone, both, both]) game.undo();
    return [undone, declared, both];
  });
  function future(game) {
    const [copy, seen] = [game.copy(), [String(new GameRecord(game))]];
    for (; copy.canRedo; seen.push(String(new GameRecord(copy)))) copy.redo();
    return seen;
  }
  const [before, { external }] = [kept.map(future), process.memoryUsage()];
  for (let seed = 0; seed < 1_000_000; seed++)
    new Game(seed % 2 ? "hatszog" : "sixmaking", { seed });
  assert.ok(process.memoryUsage().external - external < 32e6);
  assert.deepEqual(kept.map(future), before);
});

test("dropped copies of a long game take little memory", () => {
  const game = new Game("sixmaking", { position: "ww,b,3/5/5/5/3,w,bb w" });
  const cycle = ["a5-b5:1", "e1-d1:1", "b5-a5:1", "d1-e1:1"].map((text) => {
    game.play(text);
    return game.lastMove;
  });
  while (game.ply < 200_000) game.play(cycle[game.ply % 4]);
  const { external } = process.memoryUsage();
  for (let copies = 0; copies < 120; copies++) game.copy();
  assert.ok(process.memoryUsage().external - external < 250e6);
});

test("100,000 games that are played in turn are replayed only once", (context) => {
  const games = Array.from({ length: 100_000 }, () => new Game("sixmaking"));
  for (const game of games) game.play("c3");
  const replays = context.mock.method(Copy, "from_position");
  for (const game of games) game.play("c4");
  assert.equal(replays.mock.callCount(), 0);
  assert.ok(games.every((game) => game.ply === 2));
});

test("a stack that overflows within a call harms no later call", () => {
  const [engine, game] = [new Engine({ tableMib: 1 }), played("sixmaking", 4)];
  const ask = () => engine.search(game, { depth: 4 }).line.join();
  const expected = ask();
  const answers = [];
  let overflows = 0;
  // On the way back up, each try has a little more stack than the last.
  function descend() {
    try {
      descend();
    } catch {}
    if (answers.length >= 3) return;
    try {
      answers.push(ask());
    } catch {
      overflows++;
    }
  }
  descend();
  assert.ok(overflows > 0);
  assert.deepEqual([...answers, ask()], Array(4).fill(expected));
  game.undo();
  assert.ok(game.equals(played("sixmaking", 3)));
});

test("with 128 MiB, a large file is read, and what does not fit is refused", () => {
  const code = `
    import init, { Engine, Game, GameRecord } from "hexad";
    await init();
    const game = new Game("sixmaking");
    game.play("c3");
    console.log(GameRecord.parseAll(String(new GameRecord(game)).repeat(80_000)).length);
    const table = new Engine({ tableMib: 90 });
    try {
      GameRecord.parse("a".repeat(2 ** 26));
    } catch (error) {
      console.log(error.kind);
    }
    console.log(table.search(game, { depth: 2 }).depth, game.position);`;
  const options = ["--wasm-max-mem-pages=2048", "--input-type=module"];
  const { stdout, stderr } = spawnSync("node", options, { input: code, encoding: "utf8" });
  assert.equal(stdout, "80000\nlimit\n2 5/5/2,w,2/5/5 b 0-0 -\n", stderr);
});
