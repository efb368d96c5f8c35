import "@fontsource-variable/figtree/wght.css";
import init, { type Move, type Player } from "hexad";
import { render } from "lit-html";
import { type Board, DiceBoard, TowerBoard } from "./boards";
import { Session } from "./session";
import { keepSetting, setting } from "./shelf";
import "./style.css";
import { page, type Settings } from "./views/page";
import { openLink } from "./views/records";
import { wordsFor } from "./words";

const root = document.querySelector("#page") as HTMLElement;
const chosen = { language: setting("language"), theme: setting("theme") ?? "auto" };

const settings = (): Settings => ({
  words: wordsFor([chosen.language, ...navigator.languages]),
  theme: chosen.theme,
  choose(name, value) {
    chosen[name] = value;
    keepSetting(name, value);
    draw();
  },
});

try {
  await init();
} catch (error) {
  root.textContent = settings().words.notLoaded;
  throw error;
}

const host = Object.assign(document.createElement("div"), { className: "board" });
const onMove = (move: Move): void => session.change((table) => table.play(move));
const boards = { towers: new TowerBoard(host, onMove), dice: new DiceBoard(host, onMove) };
const board = (): Board => boards[session.shown.name === "hatszog" ? "dice" : "towers"];
const session = new Session({ onChange: draw, onHint: (move) => board().suggest(move) });

function draw(): void {
  const now = settings();
  const { words } = now;
  const { levels, record } = session.table;
  const nameOf = (player: Player, tag: string): string => {
    const level = levels[player];
    if (level !== null) return words.computer(level);
    return record.tags.get(tag) ?? (levels.white === levels.black ? "" : words.you);
  };
  const focused = document.activeElement;
  document.documentElement.lang = words.code;
  document.documentElement.dataset.theme = now.theme;
  render(page(session, now, host), root);
  board().show(session.shown, {
    isActive: session.isPersonsTurn,
    near: levels.white === null ? "white" : "black",
    names: { white: nameOf("white", "White"), black: nameOf("black", "Black") },
    words: words.board,
  });
  // The button that was pressed may be gone.
  if (!focused?.isConnected && document.activeElement === document.body) board().takeFocus();
  // Scrolling the move itself into view would move the whole page on a phone.
  const move = root.querySelector<HTMLElement>(".moves [aria-current=true]");
  move?.closest("ol")?.scrollTo({ top: move.offsetTop - 2 * move.offsetHeight });
}

for (const type of ["click", "pointerup"]) host.addEventListener(type, () => session.dropHint());
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  board().cancel();
  session.dropHint();
});
session.change();
openLink(session);
addEventListener("hashchange", () => openLink(session));
