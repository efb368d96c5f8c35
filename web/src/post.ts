// Playing by link: what a link says, and which kept game it belongs to.

import { type Game, GameRecord, HexadError, type Player } from "hexad";
import type { Flaw } from "./files";
import { shelf } from "./shelf";
import { continues, opponentOf, Table } from "./table";

export interface Letter {
  readonly record: GameRecord;
  /** A link of the first release has none, and neither has a game against the computer. */
  readonly id: string | null;
  /** In a game by link, the side of whoever receives it. */
  readonly side: Player | null;
}

export interface Arrival {
  readonly kind: "new" | "reply" | "known" | "own" | "stale" | "rewritten";
  /** For a link that is rewritten, it is a separate game, which is not kept unless it is opened. */
  readonly table: Table;
}

export function linkTo({ facts, level, record }: Table): string {
  const fields = new URLSearchParams();
  if (level === null) fields.set("id", facts.id);
  if (facts.mine) fields.set("you", opponentOf(facts.mine));
  // The game comes last, since a record shows by itself whether it was cut short.
  fields.set("game", String(record));
  const link = new URL(location.href);
  link.hash = String(fields);
  return link.href;
}

/** The link in the page's address, which is then cleared so that a reload finds the later moves. */
export function takeLetter(): Letter | HexadError | Flaw | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("game") && !fields.has("id")) return null;
  history.replaceState(null, "", location.pathname + location.search);
  const [record = "cut"] = GameRecord.parseAll(fields.get("game") ?? "");
  if (record instanceof HexadError && record.rule === "cut-off") return "cut";
  if (!(record instanceof GameRecord)) return record;
  const side = (["white", "black"] as const).find((it) => it === fields.get("you")) ?? null;
  return { record, id: fields.get("id"), side };
}

/** Whether `sent` goes on from the table, by nothing that only this player may do. */
function isReply({ game, facts: { mine }, level }: Table, sent: Game): boolean {
  if (level !== null || sent.equals(game) || !continues(sent, game)) return false;
  if (mine === null) return true;
  const friendsMoves = game.turn === mine ? 0 : 1;
  const isImposed = sent.outcome?.reason === "declared" && sent.outcome.winner !== mine;
  return sent.ply - game.ply <= friendsMoves && !isImposed;
}

export function deliver({ record, id, side }: Letter): Arrival {
  const text = String(record);
  const isRelated = (table: Table): boolean =>
    id === null ? table.ownSide === null && String(table.record) === text : table.facts.id === id;
  const related = shelf()
    .map(({ table }) => table)
    .filter(isRelated);

  const same = related.find(({ game }) => game.equals(record.game));
  if (same) return { kind: side === same.facts.mine ? "known" : "own", table: same };
  const answered = related.find((table) => isReply(table, record.game));
  if (answered) {
    answered.receive(record);
    return { kind: "reply", table: answered };
  }
  const later = related.find(({ game }) => continues(game, record.game));
  if (later) return { kind: "stale", table: later };

  const table = new Table(record, id === null ? {} : { id, mine: side });
  table.markShared();
  return { kind: related.length > 0 ? "rewritten" : "new", table };
}
