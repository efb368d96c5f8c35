import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import init, { Engine, evenStart, Game, GameRecord } from "hexad";

await init();
const engine = new Engine();
const empty = new Game("sixmaking");
const refused = { name: "HexadError", kind: "argument" };

/** Each call that thinks, on a question that it cannot answer soon. It gives what ended it. */
const calls = {
  search: (options) => engine.search(empty, options).limit,
  solve: (options) => engine.solve(empty, options).limit,
  evenStart(options) {
    try {
      evenStart("hatszog", 1, options);
      return null;
    } catch (error) {
      if (error.kind === "stopped") return "stop";
      if (error.kind === "limit") return error.message.match(/the (\w+) limit/)[1];
      throw error;
    }
  },
};
const defaultSeconds = { search: 1, solve: 60, evenStart: 60 };

/** Makes each look at the clock take a fiftieth of `seconds`, and counts the seconds so far. */
function fastClock(context, seconds) {
  const clock = { seconds: 0 };
  context.mock.method(performance, "now", () => {
    clock.seconds += seconds / 50;
    return 1000 * clock.seconds;
  });
  return clock;
}

for (const [name, think] of Object.entries(calls)) {
  const seconds = defaultSeconds[name];

  for (const signal of [undefined, new AbortController().signal]) {
    test(`${name} gives up after ${seconds} s, ${signal ? "with" : "without"} a signal`, (context) => {
      const clock = fastClock(context, seconds);
      assert.equal(think({ signal }), "time");
      assert.ok(clock.seconds >= seconds && clock.seconds < 1.2 * seconds, `${clock.seconds} s`);
    });
  }

  test(`an infinite ${name} goes on until it is cancelled`, (context) => {
    const clock = fastClock(context, seconds);
    const signal = {
      get aborted() {
        return clock.seconds > 3 * seconds;
      },
    };
    assert.equal(think({ infinite: true, signal }), "stop");
  });

  test(`${name} heeds its limits, and a signal that was aborted before`, () => {
    assert.equal(think({ seconds: 0.01 }), "time");
    assert.equal(think({ nodes: 100 }), "nodes");
    assert.equal(think({ signal: AbortSignal.abort() }), "stop");
  });

  test(`${name} throws what its signal throws`, () => {
    const signal = {
      get aborted() {
        throw "mine";
      },
    };
    assert.throws(
      () => think({ infinite: true, signal }),
      (error) => error === "mine",
    );
    assert.equal(think({ nodes: 100 }), "nodes");
  });

  test(`${name} refuses contrary and mistyped limits`, () => {
    assert.throws(() => think({ infinite: true, seconds: 1 }), refused);
    assert.throws(() => think({ infinite: "false" }), /infinite must be true or false/);
    assert.throws(() => think({ signal: new AbortController() }), /signal must be an AbortSignal/);
  });
}

test("an option that a call cannot heed is refused", () => {
  assert.throws(() => engine.search(empty, { seed: 1 }), { ...refused, message: /no level/ });
  assert.throws(() => engine.search(empty, { margin: true }), /no option margin/);
  assert.throws(() => engine.solve(empty, { level: 1 }), /no option level/);
  assert.throws(() => engine.solve(empty, { margin: true }), { kind: "wrong-game" });
  assert.throws(() => evenStart("hatszog", 1, { depth: 1 }), /no option depth/);
  assert.throws(() => engine.search(empty, { lines: 0 }), refused);
  assert.throws(() => engine.search(empty, { depth: 0 }), refused);
});

test("a cancelled search has a legal move, and a solver that has proven nothing has none", () => {
  const signal = AbortSignal.abort();
  assert.ok(empty.legalMoves().includes(engine.search(empty, { signal }).move));
  for (const options of [{ signal }, { nodes: 500 }, { depth: 1, lines: 3 }]) {
    const { move, line, value } = engine.solve(empty, options);
    assert.deepEqual([move, line, value], [null, [], "unknown"]);
  }
});

test("depth binds Hatszög's solver", () => {
  const { value, limit } = engine.solve(new Game("hatszog", { seed: 1 }), { depth: 1 });
  assert.deepEqual([value, limit], ["unknown", "depth"]);
});

test("another thread cancels a solver through shared memory", async () => {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const code = `
    const { parentPort, workerData: flag } = require("node:worker_threads");
    import("hexad").then(async ({ default: init, Engine, Game }) => {
      await init();
      const signal = {
        get aborted() {
          if (++looks === 10) parentPort.postMessage("thinking");
          return Atomics.load(flag, 0) === 1;
        },
      };
      let looks = 0;
      const { limit } = new Engine().solve(new Game("sixmaking"), { infinite: true, signal });
      parentPort.postMessage(limit);
    });`;
  const worker = new Worker(code, { eval: true, workerData: flag });
  assert.deepEqual(await once(worker, "message"), ["thinking"]);
  Atomics.store(flag, 0, 1);
  assert.deepEqual(await once(worker, "message"), ["stop"]);
});

test("onDepth ends a search by aborting its signal, or by throwing", () => {
  const cancel = new AbortController();
  const onDepth = ({ depth }) => depth === 3 && cancel.abort();
  const stopped = engine.search(empty, { infinite: true, signal: cancel.signal, onDepth });
  assert.deepEqual([stopped.limit, stopped.depth], ["stop", 3]);
  const fail = () => assert.fail("mine");
  assert.throws(() => engine.search(empty, { infinite: true, onDepth: fail }), /mine/);
});

test("an engine works within its own callback, and the outer search is not disturbed", () => {
  const small = new Game("hatszog:side=4", { seed: 1 });
  const other = new Engine({ tableMib: 1 });
  const ask = () => [
    engine.search(empty, { nodes: 2000 }).line.join(),
    engine.search(empty, { level: 3, seed: 1 }).line.join(),
    engine.solve(small).line.join(),
    other.search(empty, { nodes: 2000 }).line.join(),
  ];
  const alone = ask();
  const answers = [];
  const outer = engine.search(empty, { depth: 3, onDepth: () => answers.push(ask()) });
  assert.deepEqual(answers, [alone, alone, alone]);
  assert.equal(outer.nodes, engine.search(empty, { depth: 3 }).nodes);
});

test("endless recursion through a callback is refused, and later calls work", () => {
  const recurse = () => engine.search(empty, { depth: 1, onDepth: recurse });
  assert.throws(recurse, /within one another/);
  assert.equal(engine.search(empty, { depth: 2 }).depth, 2);
});

test("a deal, a level and an even start are fresh without a seed", () => {
  const varies = (draw) => new Set(Array.from({ length: 12 }, draw)).size > 1;
  assert.ok(varies(() => new Game("hatszog").position));
  assert.ok(varies(() => engine.search(empty, { level: 1 }).move));
  assert.ok(varies(() => evenStart("sixmaking").game.position));
});

test("lines, margins and even starts", () => {
  const game = new Game("hatszog:komi=1", { position: "5/6/7/8/9/8/7/6/5 w 1,6 4" });
  const { lines, line } = engine.solve(game, { margin: true, lines: "all" });
  assert.deepEqual([lines.map((it) => it.margin), line.join(" ")], [[2, -3], "e5:6 pass pass"]);
  assert.equal(engine.search(game, { depth: 5, moves: ["e5:1"] }).value, "loss");
  const even = evenStart("hatszog:side=4", 7);
  assert.ok(even.isProven && Math.abs(engine.solve(even.game, { margin: true }).margin) <= 3);
});

test("threats, chances and reviews need no formula", () => {
  const record = GameRecord.parse('[Rules "sixmaking"] [Start "5/5/wwbbw,b,3/5/5 w"] e5 e1');
  const heard = [];
  const onVerdict = (verdict) => heard.push(verdict);
  const verdicts = new Engine().review(record.game, { nodes: 5000, onVerdict });
  assert.deepEqual(verdicts, heard);
  assert.deepEqual([String(verdicts[0].best), verdicts[0].bestChance], ["a3-b3:5", 1]);
  record.annotate(structuredClone(verdicts));
  assert.equal(record.marks.get(1), "??");

  const cancel = new AbortController();
  const options = { signal: cancel.signal, onVerdict: () => cancel.abort() };
  assert.equal(new Engine().review(record.game, options).length, 1);

  const game = new Game("sixmaking", { position: record.game.positionAt(0) });
  assert.deepEqual([String(game.kingMoves("white")), game.attackers("b3")], ["a3-b3:5", ["a3"]]);
  assert.equal(new Engine().search(game).chance, 1);
  const dice = new Game("hatszog", { position: "5/6/7/8/4,w3,4/8/7/6/5 b 1 2,3" });
  assert.deepEqual(dice.groupStates("black"), ["waiting", "playable"]);
});
