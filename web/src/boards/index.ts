// Both boards. This folder needs only `hexad` and `lit-html`, so it can be copied as it is.

export type { Board, View } from "./board";
export { DiceBoard } from "./dice-board";
export { dicePicture, diceRow } from "./dice-picture";
export { TowerBoard } from "./tower-board";
export { towerPicture } from "./tower-picture";
export { type BoardWords, ENGLISH } from "./words";
