// Keeps games in the browser. Each tab has its own game of each kind, in sessionStorage, and all
// tabs share a shelf of recent games, in localStorage. A game that does not go on from the one
// on the shelf gets a place of its own, so no tab destroys another's.

import { type Saved, Table } from "./table";

const SHELF = "hexad:shelf:";
const TAB = "hexad:tab:";
const LAST_NAME = "hexad:last";
const MOST_GAMES = 30;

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
  /** The same as it is by now. */
  take(): Table;
}

/** Where each table was last shelved, and whether by this tab. */
const places = new WeakMap<Table, { entry: Entry; isOwn: boolean }>();

/** Storage may be forbidden or damaged. What cannot be read is left as it is. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const entryAt = (key: string): Entry | undefined => attempt(() => JSON.parse(localStorage[key]));

function shelf(): Entry[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .flatMap((key) => (key.startsWith(SHELF) && entryAt(key)) || [])
    .sort((one, other) => other.time - one.time);
}

function open(entry: Entry, isOwn = false): Table {
  const table = Table.restore(entry.saved);
  places.set(table, { entry, isOwn });
  return table;
}

export function recent(): Shelved[] {
  return shelf().flatMap((entry) => {
    const table = attempt(() => open(entry));
    const take = (): Table => open(entryAt(entry.key) ?? entry);
    return table ? { table, time: entry.time, take } : [];
  });
}

/** This tab's game of that name, or else the newest. Without a name, the one that was shown last. */
export function resume(name = attempt(() => sessionStorage[LAST_NAME])): Table | undefined {
  const own = attempt(() => {
    const { entry, isOwn } = JSON.parse(sessionStorage[TAB + name]);
    return open(entry, isOwn);
  });
  return own ?? recent().find(({ table }) => !name || table.game.name === name)?.table;
}

/** The key under which the table was shelved, unless writing there would lose moves. */
function keyToReuse(table: Table, { moves }: Saved): string | undefined {
  const place = places.get(table);
  const stored = place && entryAt(place.entry.key);
  if (!stored?.saved) return undefined;
  const firstLost = stored.saved.moves.findIndex((move, ply) => move !== moves[ply]);
  const isTakeback = stored.saved.moves.length - firstLost <= TAKEBACK;
  const isOwn = place?.isOwn && stored.time === place.entry.time;
  return firstLost < 0 || (isOwn && isTakeback) ? stored.key : undefined;
}

/** A game that was taken back only to go another way is listed with all its moves. */
function redoOnShelf(entry: Entry): void {
  if (entryAt(entry.key)?.time !== entry.time) return;
  const whole = { ...entry, saved: { ...entry.saved, undone: 0 } };
  localStorage.setItem(entry.key, JSON.stringify(whole));
}

/** Throws if the browser refuses. */
export function keep(table: Table): void {
  const [saved, { name }] = [table.save(), table.game];
  if (JSON.stringify(saved) !== JSON.stringify(places.get(table)?.entry.saved)) {
    const key = keyToReuse(table, saved) ?? SHELF + crypto.getRandomValues(new BigUint64Array(1));
    const entry = { key, time: Date.now(), saved };
    localStorage.setItem(key, JSON.stringify(entry));
    const left = places.get(table);
    if (left?.isOwn && left.entry.key !== key) redoOnShelf(left.entry);
    places.set(table, { entry, isOwn: true });
    // Games that were never begun go first, so that they cannot push out the others.
    const rank = (other: Entry): number => Number(other.key !== key && !other.saved?.moves?.length);
    const all = shelf().sort((one, other) => rank(one) - rank(other));
    for (const old of all.slice(MOST_GAMES)) localStorage.removeItem(old.key);
  }
  sessionStorage.setItem(TAB + name, JSON.stringify(places.get(table)));
  sessionStorage.setItem(LAST_NAME, name);
}

export const setting = (name: string): string | undefined =>
  attempt(() => localStorage[`hexad:${name}`]);

export const keepSetting = (name: string, value: string): void =>
  attempt(() => localStorage.setItem(`hexad:${name}`, value));
