// Games in and out of the page, as files that hold ordinary records.

import { GameRecord, type HexadError } from "hexad";

const MOST_BYTES = 2_000_000;

/** Why a link or a file gives no game, when it is not the library that refuses it. */
export type Flaw = "cut" | "tooLarge" | "unreadable" | "noGame";

export interface Contents {
  readonly games: (GameRecord | HexadError | Flaw)[];
  /** Whether some bytes were no Unicode. */
  readonly hasLostLetters: boolean;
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
  // Swedish writes the local time in the order that sorts well.
  const time = new Date().toLocaleString("sv").replaceAll(":", "").replace(" ", "-");
  const name = `${record.game.name}-${time}.txt`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
