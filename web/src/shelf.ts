// Keeps games in the browser. All tabs share a shelf of games, in localStorage, and each tab
// remembers its own game of each kind, in sessionStorage. Only `discard` removes a game. A game that
// would overwrite moves or a result gets a place of its own.

import { continues, freshId, rewound, type Saved, Table } from "./table";

const SHELF = "hexad:shelf:";
const TAB = "hexad:tab:";
const LAST_NAME = "hexad:last";

/** A player who takes back no more than a move and its answer is still in the same game. */
const TAKEBACK = 2;

interface Entry {
  readonly key: string;
  readonly time: number;
  readonly saved: Saved;
}

export interface Shelved {
  readonly table: Table;
  readonly time: number;
}

/** Each table's entry, as this tab last read or wrote it. */
const entries = new WeakMap<Table, Entry>();
/** What the browser has refused so far, by key. It is offered again with every change. */
const unwritten = new Map<string, Entry>();

/** Storage may be forbidden or damaged. What cannot be read is left as it is. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function entryAt(key: string): Entry | undefined {
  return unwritten.get(key) ?? attempt(() => JSON.parse(localStorage[key]));
}

function open(entry: Entry | undefined): Table | undefined {
  const table = entry && attempt(() => Table.restore(entry.saved, entry.key.slice(SHELF.length)));
  if (table) entries.set(table, { ...entry, saved: table.save() });
  return table;
}

/** Every game, the newest first. */
export function shelf(): Shelved[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unwritten.keys()]);
  const shelved = [...keys].flatMap((key) => {
    const entry = key.startsWith(SHELF) ? entryAt(key) : undefined;
    const table = open(entry);
    return entry && table ? { table, time: entry.time } : [];
  });
  return shelved.sort((one, other) => other.time - one.time);
}

/** The same table, or what another tab has since made of it by playing on. */
export function latest(table: Table): Table {
  const known = entries.get(table);
  const stored = known && open(entryAt(known.key));
  return stored && continues(stored.game, table.game) ? stored : table;
}

/** This tab's game of that name, or else the newest. Without a name, the one that was shown last. */
export function resume(name = attempt(() => sessionStorage[LAST_NAME])): Table | undefined {
  const own = open(attempt(() => JSON.parse(sessionStorage[TAB + name]).entry));
  if (own) return latest(own);
  return shelf().find(({ table }) => !name || table.game.name === name)?.table;
}

/** Lets a game that nobody has asked for stay off the shelf until it changes. */
export function offer(table: Table): Table {
  entries.set(table, { key: SHELF + freshId(), time: 0, saved: table.save() });
  return table;
}

/** Where the table can be written without loss. */
function keyFor(table: Table): string {
  const known = entries.get(table);
  if (!known) return SHELF + freshId();
  const stored = entryAt(known.key);
  if (!stored) return known.key;
  const old = open(stored)?.whole;
  if (old && continues(table.whole, old)) return known.key;
  // What another tab has written is not this one's to take back.
  if (old && stored.time === known.time) {
    if (!old.outcome && continues(table.game, rewound(old, old.ply - TAKEBACK))) return known.key;
    // The game was taken back only to go another way, so it is listed with all its moves.
    unwritten.set(known.key, { ...stored, saved: { ...stored.saved, undone: 0 } });
  }
  return SHELF + freshId();
}

/** Throws if the browser refuses. The game then lasts as long as the page. */
export function keep(table: Table): void {
  const saved = table.save();
  if (JSON.stringify(saved) !== JSON.stringify(entries.get(table)?.saved)) {
    const entry = { key: keyFor(table), time: Date.now(), saved };
    entries.set(table, entry);
    unwritten.set(entry.key, entry);
  }
  sessionStorage.setItem(TAB + table.game.name, JSON.stringify({ entry: entries.get(table) }));
  sessionStorage.setItem(LAST_NAME, table.game.name);
  for (const [key, entry] of unwritten) {
    localStorage.setItem(key, JSON.stringify(entry));
    unwritten.delete(key);
  }
}

export const isAllKept = (): boolean => unwritten.size === 0;

export const isSamePlace = (one: Table, other: Table): boolean =>
  entries.get(one)?.key === entries.get(other)?.key;

export function discard(table: Table): void {
  const { key } = entries.get(table) as Entry;
  const tab = TAB + table.game.name;
  unwritten.delete(key);
  attempt(() => {
    localStorage.removeItem(key);
    if (JSON.parse(sessionStorage[tab]).entry.key === key) sessionStorage.removeItem(tab);
  });
}
