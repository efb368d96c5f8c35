// JavaScript tells nobody in time that an object was dropped: a finalizer waits for the event loop.
// So a game is plain data, which is collected, and the module holds only copies of those in use.

import type { Move } from "./move.js";
import type { Declaration } from "./names.js";
import type { Player } from "./types.js";
import { Game } from "./wasm/hexad.js";

export type Step = Move | { readonly winner: Player | null; readonly by: Declaration | null };

/** All that makes a game what it is. */
export interface State {
  readonly rules: string;
  readonly start: string;
  readonly steps: readonly Step[];
}

/** A game's link to its copy in the module. It is sealed, so that Vue does not watch it. */
export class Slot {
  copy: Game | undefined = undefined;
  /** The generation in which it was last used. */
  generation = 0;
  isDisposed = false;

  /** `undone` holds the steps that can be redone, the next one last. */
  constructor(readonly undone: Step[]) {
    Object.seal(this);
  }
}

function replay({ rules, start, steps }: State, undone: readonly Step[]): Game {
  const game = Game.from_position(rules, start);
  for (const step of steps.concat([...undone].reverse())) {
    if ("value" in step) game.play(step.value);
    else game.declare(step.winner, step.by);
  }
  for (const _ of undone) game.undo();
  return game;
}

/** A long game counts as many, so that the plies in the module are bounded too. */
const weigh = (plies: number): number => 1 + (plies >> 8);

const LEAST_CAPACITY = 4096;
let generations = 0;

/**
 * Keeps the copies that were used in this generation or the one before. Replaying a game shows that
 * the pool was too small, so it grows until it holds every game that is really in use.
 */
export class Pool {
  #generation = ++generations;
  #earlierGeneration = -1;
  #slots: Slot[] = [];
  #earlierSlots: Slot[] = [];
  #weight = 0;
  #capacity = LEAST_CAPACITY;

  /** The last two copies that were fetched or added are always valid. */
  fetch(slot: Slot, state: State): Game {
    // Reading this also tells Vue and its like that the caller depends on the steps.
    const plies = state.steps.length;
    if (slot.generation === this.#generation) return slot.copy as Game;
    if (slot.isDisposed) throw new Error("the game has been disposed of");
    if (slot.generation === this.#earlierGeneration)
      return this.add(slot, slot.copy as Game, plies);
    this.#capacity += 2 * weigh(plies);
    return this.add(slot, replay(state, slot.undone), plies);
  }

  add(slot: Slot, copy: Game, plies: number): Game {
    // It must not be let go with its old generation.
    slot.generation = 0;
    if (this.#weight >= this.#capacity) this.#age();
    slot.copy = copy;
    slot.generation = this.#generation;
    this.#slots.push(slot);
    this.#weight += weigh(plies + slot.undone.length);
    return copy;
  }

  release(slot: Slot): void {
    const isHere =
      slot.generation === this.#generation || slot.generation === this.#earlierGeneration;
    if (isHere) slot.copy?.free();
    slot.copy = undefined;
    slot.generation = 0;
  }

  #age(): void {
    for (const slot of this.#earlierSlots) {
      if (slot.generation === this.#earlierGeneration) this.release(slot);
    }
    this.#earlierSlots = this.#slots;
    this.#earlierGeneration = this.#generation;
    this.#slots = [];
    this.#generation = ++generations;
    this.#weight = 0;
    this.#capacity = Math.max(LEAST_CAPACITY, 0.875 * this.#capacity);
  }
}
