// Runs the commands of script.py through the package, wherever JavaScript runs.

export function drive({ Engine, Game, GameRecord, HexadError }, script, readFile) {
  const engine = new Engine();
  let game;

  function begin(rules, options) {
    game = new Game(rules, options);
    return `${game.rules}|${game.position}`;
  }

  function perft(depth) {
    if (depth === 1) return game.legalMoves().length;
    return game.legalMoves().reduce((leaves, move) => {
      game.play(move);
      const below = perft(depth - 1);
      game.undo();
      return leaves + below;
    }, 0);
  }

  const commands = {
    new: (rules, seed) => begin(rules, { seed: BigInt(seed) }),
    from: (rules, position) => begin(rules, { position }),
    play(move) {
      game.play(move);
      return `${game.lastMove} ${game.lastMove.value}`;
    },
    state() {
      const { outcome, position } = game;
      return `${outcome ? `${outcome.winner ?? "draw"} ${outcome.reason}` : "- -"} ${position}`;
    },
    legal: () => game.legalMoves().join(" "),
    hash: () => game.hash,
    perft: (depth) => perft(Number(depth)),
    solve() {
      const { value, plies } = engine.solve(game);
      return `${value} ${plies ?? "-"}`;
    },
    level: (level, seed) => engine.search(game, { level: Number(level), seed: BigInt(seed) }).move,
    records: (path) =>
      GameRecord.parseAll(readFile(path))
        .map((it) => it.toJsonLine().trim())
        .join(" "),
  };

  function answer(line) {
    const [command, ...words] = line.split("\t");
    try {
      return `${commands[command](...words)}\n`;
    } catch (error) {
      if (!(error instanceof HexadError)) throw error;
      return `${[`!${error.rule ?? ""}`, ...error.cells].join(" ")}\n`;
    }
  }
  return script.split("\n").slice(0, -1).map(answer).join("");
}
