// Keeps games in the browser. Each tab has its own game of each kind, in sessionStorage, and all
// tabs share a shelf of recent games, in localStorage. No tab writes over what another put there.

import { type Saved, Table } from "./table";

const SHELF = "hexad:shelf:";
const TAB = "hexad:tab:";
const LAST_NAME = "hexad:last";
const MOST_GAMES = 30;

interface Entry {
  readonly key: string;
  readonly time: number;
  readonly saved: Saved;
}

export interface Shelved {
  readonly table: Table;
  readonly time: number;
}

/** Where each table was shelved by this tab. */
const entries = new WeakMap<Table, Entry>();
/** Tables that are as they were found, and need no place of their own until they change. */
const borrowed = new WeakSet<Table>();

/** Storage may be forbidden or damaged. What cannot be read is left as it is. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function shelf(): Entry[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(SHELF))
    .flatMap((key) => attempt((): Entry => JSON.parse(localStorage[key])) ?? [])
    .sort((one, other) => other.time - one.time);
}

function open(entry: Entry): Table {
  const table = Table.restore(entry.saved);
  entries.set(table, entry);
  return table;
}

export function recent(): Shelved[] {
  return shelf().flatMap((entry) => {
    const table = attempt(() => open(entry));
    if (table) borrowed.add(table);
    return table ? { table, time: entry.time } : [];
  });
}

/** This tab's game of that name, or else the newest. Without a name, the one that was shown last. */
export function resume(name = attempt(() => sessionStorage[LAST_NAME])): Table | undefined {
  const own = attempt(() => {
    const { entry, isBorrowed } = JSON.parse(sessionStorage[TAB + name]);
    const table = open(entry);
    if (isBorrowed) borrowed.add(table);
    return table;
  });
  return own ?? recent().find(({ table }) => !name || table.game.name === name)?.table;
}

/** Throws if the browser refuses. */
export function keep(table: Table): void {
  const [old, saved, { name }] = [entries.get(table), table.save(), table.game];
  const isSame = (one: unknown, other: unknown): boolean =>
    JSON.stringify(one) === JSON.stringify(other);
  let entry = old;
  if (!old || !isSame(old.saved, saved)) {
    const isOwn = old && !borrowed.has(table) && localStorage[old.key] === JSON.stringify(old);
    const key = isOwn ? old.key : SHELF + crypto.getRandomValues(new BigUint64Array(1));
    entry = { key, time: Date.now(), saved };
    localStorage.setItem(key, JSON.stringify(entry));
    entries.set(table, entry);
    borrowed.delete(table);
    for (const { key } of shelf().slice(MOST_GAMES)) localStorage.removeItem(key);
  }
  sessionStorage.setItem(TAB + name, JSON.stringify({ entry, isBorrowed: borrowed.has(table) }));
  sessionStorage.setItem(LAST_NAME, name);
}

export const setting = (name: string): string | undefined =>
  attempt(() => localStorage[`hexad:${name}`]);

export const keepSetting = (name: string, value: string): void =>
  attempt(() => localStorage.setItem(`hexad:${name}`, value));
