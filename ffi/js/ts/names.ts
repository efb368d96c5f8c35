// Generated: run `make generate`.

export type Status =
  | "null"
  | "utf8"
  | "argument"
  | "buffer-too-small"
  | "rules"
  | "position"
  | "malformed-move"
  | "illegal-move"
  | "game-over"
  | "nothing-to-undo"
  | "wrong-game"
  | "record"
  | "limit"
  | "io"
  | "internal"
  | "stopped"
  | "nothing-to-redo";

export type Reason =
  | "king"
  | "no-move"
  | "sum"
  | "dice"
  | "unique"
  | "equal"
  | "repetition"
  | "move-limit"
  | "declared";

export type Declaration =
  | "resignation"
  | "time"
  | "agreement";

export type MoveKind =
  | "place"
  | "lift"
  | "lay"
  | "pass";

export type ChangeKind =
  | "disc-placed"
  | "discs-moved"
  | "king-scored"
  | "king-removed"
  | "discs-returned"
  | "die-laid"
  | "passed";

export type GroupState =
  | "playable"
  | "waiting"
  | "dead";

export type Value =
  | "unknown"
  | "win"
  | "loss"
  | "draw";

export type Limit =
  | "time"
  | "nodes"
  | "depth"
  | "stop";
