// Games in and out of the page, as links and as files. Both hold an ordinary record.

import { GameRecord, HexadError } from "hexad";

const MOST_BYTES = 2_000_000;

/** Why a link or a file gives no game, when it is not the library that refuses it. */
export type Flaw = "cut" | "tooLarge" | "unreadable" | "noGame";

export interface Contents {
  readonly games: (GameRecord | HexadError | Flaw)[];
  /** Whether some bytes were no Unicode. */
  readonly hasLostLetters: boolean;
}

export function linkTo(record: GameRecord): string {
  const link = new URL(location.href);
  link.hash = String(new URLSearchParams({ game: String(record) }));
  return link.href;
}

/** The game in the page's address, which is then cleared so that a reload finds the later moves. */
export function takeLink(): GameRecord | HexadError | Flaw | null {
  const text = new URLSearchParams(location.hash.slice(1)).get("game");
  if (text === null) return null;
  history.replaceState(null, "", location.pathname + location.search);
  const [game = "noGame"] = GameRecord.parseAll(text);
  return game instanceof HexadError && game.rule === "cut-off" ? "cut" : game;
}

export async function read(file: File): Promise<Contents> {
  const only = (flaw: Flaw): Contents => ({ games: [flaw], hasLostLetters: false });
  if (file.size > MOST_BYTES) return only("tooLarge");
  // Unlike `file.text()`, it heeds a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((done) => reader.addEventListener("loadend", done));
  if (typeof reader.result !== "string") return only("unreadable");
  const games = GameRecord.parseAll(reader.result);
  if (games.length === 0) return only("noGame");
  return { games, hasLostLetters: reader.result.includes("\uFFFD") };
}

export function download(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([String(record)], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: `${record.game.name}.txt` }).click();
  URL.revokeObjectURL(href);
}
