// Games and moves as real programs treat them: compared, cloned, serialised, and put into Vue's state.

import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { Worker } from "node:worker_threads";
import init, { Engine, Game, GameRecord, Move } from "hexad";
import { describe, expect, test } from "vitest";
import { computed, createSSRApp, reactive, ref } from "vue";
import { renderToString } from "vue/server-renderer";

await init();
const engine = new Engine();
const CARRIERS = { structuredClone, JSON: (value) => JSON.parse(JSON.stringify(value)) };

describe.each(["sixmaking", "hatszog:komi=2"])("%s", (rules) => {
  function played(plies) {
    const game = new Game(rules, { seed: 5 });
    while (game.ply < plies) game.play(game.legalMoves().at(-1));
    return game;
  }

  test("what differs is unequal, and what is the same is equal", () => {
    const [first, second] = played(0).legalMoves();
    const undone = played(3);
    undone.undo();
    const resigned = played(2);
    resigned.declare("white");
    const noted = new GameRecord(played(2));
    noted.marks.set(1, "!");
    const unequal = [
      [first, second],
      [played(2), played(3)],
      [played(2), resigned],
      [new GameRecord(played(2)), noted],
    ];
    for (const [one, other] of unequal) {
      expect(one).not.toEqual(other);
      expect(isDeepStrictEqual(one, other)).toBe(false);
    }
    expect(undone).toStrictEqual(played(2));
    expect(isDeepStrictEqual(undone.copy(), played(2))).toBe(true);
    expect(first).toBeInstanceOf(Move);
  });

  test.each(Object.entries(CARRIERS))("values come back from %s", (_, carry) => {
    const game = played(3);
    const report = engine.search(game, { nodes: 2000, lines: 2 });
    const verdicts = engine.review(game, { nodes: 500 });
    const sent = carry({ game, report, verdicts });
    const arrived = Game.from(sent.game);
    expect(arrived).toStrictEqual(game);
    for (const move of sent.report.line) arrived.play(move);
    expect(arrived.history.slice(3)).toEqual(report.line);

    const [here, there] = [new GameRecord(game), new GameRecord(game)];
    here.annotate(verdicts);
    there.annotate(sent.verdicts);
    expect(String(there)).toBe(String(here));
    game.declare(null, "agreement");
    expect(Game.from(carry(game)).equals(game)).toBe(true);
  });

  test("a worker gets a game, and gives back its report", async () => {
    const code = `
      const { parentPort, workerData } = require("node:worker_threads");
      import("hexad").then(async ({ default: init, Engine, Game }) => {
        await init();
        parentPort.postMessage(new Engine().search(Game.from(workerData), { nodes: 2000 }));
      });`;
    const game = played(2);
    const [report] = await once(new Worker(code, { eval: true, workerData: game }), "message");
    expect(isDeepStrictEqual(report.line, engine.search(game, { nodes: 2000 }).line)).toBe(true);
  });

  test("Vue follows a game in its state", async () => {
    const game = ref(played(0));
    const state = reactive({ engine, record: new GameRecord(game.value), chosen: null });
    const position = computed(() => game.value.position);
    const winner = computed(() => game.value.outcome?.winner);
    const saved = computed(() => String(state.record));
    expect([position.value, winner.value]).toEqual([game.value.start, undefined]);

    state.chosen = state.engine.search(game.value, { level: 1 }).move;
    expect(game.value.legalMoves()).toContain(state.chosen);
    game.value.play(state.chosen);
    state.record.marks.set(1, "!");
    expect(position.value).toBe(game.value.positionAt(1));
    expect(saved.value).toContain(`${state.chosen}!`);
    const page = createSSRApp({ setup: () => ({ game }), template: "<p>{{ game.lastMove }}</p>" });
    expect(await renderToString(page)).toBe(`<p>${state.chosen}</p>`);

    game.value.undo();
    expect(position.value).toBe(game.value.start);
    expect(saved.value).not.toContain("!");
    game.value.declare("black");
    expect(winner.value).toBe("black");
  });
});
