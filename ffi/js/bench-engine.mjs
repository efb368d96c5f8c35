// The engine's positions a second in Node. `hexad-bench` does the same work natively.

import init, { Engine, Game } from "./lib/node.js";

await init();
const engine = new Engine();
const [work, nodes] = [process.argv[2], Number(process.argv[3])];
const think = () =>
  work === "search"
    ? engine.search(new Game("sixmaking"), { nodes })
    : engine.solve(new Game("hatszog:side=6", { seed: 1 }), { nodes, margin: true });

// The first run lets V8 compile the hot code well.
think();
const report = think();
console.log(report.nodes / report.seconds);
