import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as hexad from "hexad";

const { Engine, Game, GameRecord, HexadError, Move } = hexad;

assert.throws(() => new Game("sixmaking"), /await init/);
await assert.rejects(init("no such file"), /ENOENT/);
await Promise.all([init(import.meta.resolve("hexad/hexad.wasm")), init()]);

function played(rules, plies) {
  const game = new Game(rules, { seed: 5 });
  while (game.ply < plies) game.play(game.legalMoves().at(game.ply % 2 ? 0 : -1));
  return game;
}

test("nothing that a caller passes traps the module", () => {
  const gone = new Game("sixmaking");
  gone.free();
  const odd = [
    undefined,
    null,
    Number.NaN,
    -1,
    1.5,
    2 ** 31 - 1,
    2 ** 32,
    1 / 0,
    -1n,
    2n ** 64n,
    0,
    3,
  ];
  odd.push(
    "",
    "3",
    "c3",
    "\ud800",
    "hatszog",
    "white",
    {},
    [],
    [9],
    ["z9"],
    Symbol(),
    () => {},
    gone,
  );
  const keys = "seed position marks caption kind tableMib".split(" ");
  const values = [...odd, ...keys.flatMap((key) => odd.map((value) => ({ [key]: value })))];
  let refused = 0;
  function attempt(work) {
    try {
      work();
    } catch (error) {
      refused++;
      assert.ok(error instanceof Error && !(error instanceof WebAssembly.RuntimeError), error);
      assert.doesNotMatch(error.message, /recursive use|null pointer|memory access/);
    }
  }
  const members = (owner) => Object.entries(Object.getOwnPropertyDescriptors(owner));
  for (const make of [() => played("sixmaking", 4), () => played("hatszog", 2), () => gone]) {
    for (const [name, { get, value: method }] of members(Game.prototype)) {
      if (get) attempt(() => make()[name]);
      if (get || name === "constructor") continue;
      for (const first of values) attempt(() => method.call(make(), first));
      if (method.length > 1)
        for (const first of odd)
          for (const second of odd) attempt(() => method.call(make(), first, second));
    }
  }
  const calls = [
    hexad.options,
    hexad.withOptions,
    hexad.initiativeRolls,
    Game.fromDice,
    Move.fromValue,
  ];
  calls.push(GameRecord.parse, GameRecord.parseAll, (...all) => new Game(...all));
  calls.push((...all) => String(new GameRecord(...all)));
  for (const call of calls)
    for (const first of odd) for (const second of values) attempt(() => call(first, second));
  const [engine, game] = [new Engine(), played("hatszog", 2)];
  const options = "seconds depth level seed onDepth signal infinite lines moves margin".split(" ");
  for (const value of odd) {
    attempt(() => new Engine({ tableMib: value }));
    attempt(() => engine.search(value, { nodes: 9 }));
    for (const key of options) {
      attempt(() => engine.search(game, { nodes: 9, [key]: value }));
      attempt(() => engine.solve(game, { nodes: 9, [key]: value }));
      attempt(() => hexad.evenStart("hatszog", 1, { nodes: 9, [key]: value }));
    }
    for (const key of ["source", "target", "discs", "dice"]) {
      for (const kind of ["lay", "lift", "place"])
        attempt(() => game.buildMove({ kind, source: "e5", target: "e5", [key]: value }));
    }
    for (const notes of ["tags", "comments", "marks"]) {
      for (const other of odd)
        attempt(() =>
          String(Object.assign(new GameRecord(game), { [notes]: new Map([[value, other]]) })),
        );
    }
  }
  assert.ok(refused > 10_000);
  assert.ok(game.equals(played("hatszog", 2)));
  assert.ok(game.legalMoves().includes(engine.search(game, { nodes: 100 }).move));
});

test("a wrong argument is named", () => {
  assert.throws(() => new Game("hatszog", { seed: "7" }), /seed must be a number/);
  assert.throws(() => new Game("hatszog", { seed: 2 ** 53 }), RangeError);
  assert.throws(() => new Game("hatszog", { sead: 7 }), /no option sead/);
  assert.throws(() => new Game("sixmaking", { seed: 7, position: "5/5/5/5/5 w" }), /not both/);
  assert.throws(
    () => played("sixmaking", 0).buildMove({ kind: "place", dics: 1 }),
    /no option dics/,
  );
  assert.throws(() => played("sixmaking", 0).svg({ marks: ["a".repeat(1e8)] }), RangeError);
  assert.throws(() => hexad.withOptions("sixmaking", 5), TypeError);
  assert.equal(new GameRecord(played("sixmaking", 0), new Map([["A", "b"]])).tags.get("A"), "b");
  assert.throws(() => new Game("hatszog", 7), /options must be an object/);
  assert.throws(() => new Engine().search(new Game("hatszog"), { level: 9 }), /level/);
  assert.throws(() => played("hatszog", 0).towers, { name: "HexadError", kind: "wrong-game" });
});

test("the views of Six MaKING", () => {
  const game = new Game("sixmaking", { position: "5/2,b,2/2,w,2/5/5 w" });
  assert.deepEqual(game.movesFrom("c3").map(String), ["c3-c4:1"]);
  game.play(game.buildMove({ kind: "lift", source: "c3", target: "c4", discs: 1 }));
  assert.deepEqual(game.towers, { c4: { discs: ["black", "white"], piece: "rook" } });
  assert.deepEqual(
    [game.reserves, game.scores.white, game.pointsToWin],
    [{ white: 15, black: 15 }, 0, 1],
  );
  assert.deepEqual([game.changes()[0].source, game.changes()[0].target], game.lastMove.cells);
  for (const { name, x, y } of game.cells) assert.equal(game.cellAt(x, y), name);
  assert.deepEqual(
    [game.centre, game.cellAt(-9, 0), game.neighbours("a1").sort()],
    ["c3", null, ["a2", "b1"]],
  );
  assert.equal(Move.fromValue(game.lastMove.value), game.history[0]);
  assert.match(game.svg({ marks: ["c4"], caption: "<b>" }), /&lt;b&gt;/);
});

test("the views of Hatszög", () => {
  const game = new Game("hatszog", { position: "5/6/7/8/9/8/7/6/5 w 124,16 35" });
  assert.deepEqual(game.arrangements(1), [
    [1, 6],
    [6, 1],
  ]);
  assert.ok(game.movesForGroup(1).every((move) => game.groupOf(move) === 1));
  game.play(game.buildMove({ kind: "lay", source: "f5", target: "d5", dice: [1, 2, 4] }));
  assert.deepEqual(
    [game.dice.d5, game.hands.white, game.handSums],
    [{ owner: "white", face: 4 }, [[1, 6]], { white: 7, black: 8 }],
  );
  assert.equal(Game.fromDice("hatszog", Array(36).fill(2), "black").turn, "black");
});

test("a record keeps its notes, and a bad game does not hide the next", () => {
  const record = new GameRecord(played("sixmaking", 2), { Site: 'Győr "}' });
  record.comments.set(1, ["a } b"]);
  record.marks.set(2, "!?");
  for (const text of [String(record), JSON.stringify(record)]) {
    for (const saved of [text, `\ufeff${text}`, `\n\n${text.replaceAll("\n", "\r\n")}`]) {
      const read = GameRecord.parse(saved);
      assert.deepEqual([String(read), read.warnings], [String(record), []]);
    }
  }
  const [bad, good] = GameRecord.parseAll(`[Rules "sixmaking"]\n\n1. c3 c3 *\n\n${record}`);
  assert.ok(bad instanceof HexadError && good.game.equals(record.game));
  assert.deepEqual([bad.facts.line, bad.rule], [3, "occupied"]);
});

test("notes go with their move, and a game that was cut off is refused", () => {
  const record = GameRecord.parse('[Rules "sixmaking"] 1. c3! c4 2. c3-c4?? {loses a rook} *');
  record.game.undo();
  record.game.play("a1");
  assert.match(String(record), /1\. c3! c4 2\. a1 \*\n$/);
  record.marks.set(3, "!");
  record.game.play("a2");
  assert.match(String(record), /2\. a1! a2 \*\n$/);
  assert.throws(() => GameRecord.parse(String(record).slice(0, -2)), { rule: "cut-off" });
});
