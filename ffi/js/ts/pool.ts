// JavaScript tells nobody in time that an object was dropped: a finalizer waits for the event loop.
// So only some games live in the module's memory. The others wait as text, which is collected.

import { call } from "./native.js";
import { Game } from "./wasm/hexad.js";

const LIVE_GAMES = 4096;
const live: (Slot | undefined)[] = [];
let hand = 0;

/** Where one game is, in the module or as text. */
export class Slot {
  #game: Game | undefined;
  #frozen: string | undefined;
  #wasUsed = true;

  constructor(game: Game) {
    this.#admit(game);
  }

  /** Valid until another game is fetched or made. */
  get game(): Game {
    this.#wasUsed = true;
    if (this.#game) return this.#game;
    const frozen = this.#frozen;
    if (frozen === undefined) throw new Error("the game has been disposed of");
    return this.#admit(call(() => Game.thaw(frozen)));
  }

  release(): void {
    this.#game?.free();
    this.#game = this.#frozen = undefined;
  }

  #admit(game: Game): Game {
    // A long game empties more places, so that the plies in the module are bounded too.
    for (let spare = game.ply() >> 10; spare > 0; spare--) Slot.#take(undefined);
    Slot.#take(this);
    this.#frozen = undefined;
    this.#game = game;
    return game;
  }

  /** Takes the place of a game that has not been used since the hand last came round. */
  static #take(newcomer: Slot | undefined): void {
    for (let other = live[hand]; other; other = live[hand]) {
      const evicted = other.#game;
      if (!evicted) break;
      if (!other.#wasUsed) {
        const frozen = call(() => evicted.freeze());
        other.release();
        other.#frozen = frozen;
        break;
      }
      other.#wasUsed = false;
      hand = (hand + 1) % LIVE_GAMES;
    }
    live[hand] = newcomer;
    hand = (hand + 1) % LIVE_GAMES;
  }
}
