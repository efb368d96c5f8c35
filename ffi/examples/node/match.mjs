// Two scripted clients play through the server. White tries to cheat, and Black loses its
// connection. Run `node match.mjs` in a folder where hexad and ws are installed.

import init, { Engine, GameRecord } from "hexad";
import { WebSocket } from "ws";
import { serve } from "./server.mjs";

/**
 * Plays one seat to the end.
 * @param {string} url
 * @param {string} [token] to come back with
 * @returns {Promise<GameRecord>}
 */
function client(url, token) {
  const [socket, engine, isBack] = [new WebSocket(url), new Engine(), token !== undefined];
  /** @type {(message: object) => void} */
  const send = (message) => socket.send(JSON.stringify(message));
  let seat = "";

  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("open", () => send({ join: true, token }));
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.refused)
        return console.log(`${seat} is refused (${message.rule}): ${message.refused}`);
      if (message.seat) {
        ({ seat, token } = message);
        return console.log(`${seat} ${isBack ? "is back" : "joins"}`);
      }
      // Reading the record replays it, so a client need not trust the server either.
      const record = GameRecord.parse(JSON.stringify(message.record));
      const { game } = record;
      if (game.outcome) {
        socket.close();
        resolve(record);
      } else if (seat === "black" && game.ply === 3 && !isBack) {
        socket.terminate();
        resolve(client(url, token));
      } else if (seat === game.turn) {
        // The cheat places a disc on top of Black's.
        if (game.ply === 2) send({ ply: game.ply, move: game.lastMove?.target });
        const level = seat === "white" ? 4 : 1;
        send({ ply: game.ply, move: engine.search(game, { level, seed: game.ply }).move });
      }
    });
  });
}

await init();
const server = await serve("sixmaking");
const [one, other] = await Promise.all([client(server.url), client(server.url)]);
server.close();
console.log(`${one}both clients saw the same game: ${one.game.equals(other.game)}`);
