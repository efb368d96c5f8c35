// One game, of which the server holds the truth. Clients only ask.
//
// A client sends { join: true }, with its token to come back, and then { ply, move }. It is sent
// { token, seat } once, { record } after every change, and { refused, rule, cells }.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Game, GameRecord, HexadError } from "hexad";
import { WebSocketServer } from "ws";

/** @typedef {{ colour: import("hexad").Player, token?: string, socket?: import("ws").WebSocket }} Seat */

/**
 * Listens on a free port of this machine alone.
 * @param {string} rules
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(rules) {
  const game = new Game(rules);
  /** @type {Seat[]} */
  const seats = [{ colour: "white" }, { colour: "black" }];
  const state = () => JSON.stringify({ record: new GameRecord(game) });

  /** @type {(socket: import("ws").WebSocket, token: unknown) => void} */
  function join(socket, token) {
    // Without a token this finds a free seat.
    const seat = seats.find((it) => it.token === token);
    if (!seat) throw new Error("there is no such seat");
    seat.socket?.close();
    seat.socket = socket;
    seat.token ??= randomUUID();
    socket.send(JSON.stringify({ token: seat.token, seat: seat.colour }));
    socket.send(state());
  }

  /** @type {(seat: Seat, ply: unknown, move: string) => void} */
  function play(seat, ply, move) {
    if (seat.colour !== game.turn) throw new Error("it is not your turn");
    // A move that was sent again after a lost connection must not count twice.
    if (ply !== game.ply) throw new Error("that move was meant for another position");
    game.play(move);
    for (const { socket } of seats) socket?.send(state());
  }

  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: 1024 });
  server.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    socket.on("message", (message) => {
      try {
        const { join: wantsSeat, token, ply, move } = JSON.parse(String(message));
        const seat = seats.find((it) => it.socket === socket);
        if (seat) play(seat, ply, move);
        else if (wantsSeat === true) join(socket, token);
        else throw new Error("join first");
      } catch (error) {
        const { rule, cells } = error instanceof HexadError ? error : { rule: null, cells: [] };
        socket.send(JSON.stringify({ refused: String(error), rule, cells }));
      }
    });
  });
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `ws://127.0.0.1:${port}`, close: () => server.close() };
}
