import "@fontsource-variable/figtree/wght.css";
import init, { type Move } from "hexad";
import { render } from "lit-html";
import { type Board, DiceBoard, TowerBoard } from "./boards";
import { Session } from "./session";
import { keepSetting, setting } from "./settings";
import { isAllKept } from "./shelf";
import "./styles/index.css";
import { namesAt } from "./views/labels";
import { openLink } from "./views/links";
import { page, type Settings } from "./views/page";
import { threatsIn } from "./views/status";
import { wordsFor } from "./words";

const root = document.querySelector("#page") as HTMLElement;
const spoken = () => wordsFor([setting("language"), ...navigator.languages]);

try {
  await init();
} catch (error) {
  root.textContent = spoken().notLoaded;
  throw error;
}

const host = Object.assign(document.createElement("div"), { className: "board" });
const onMove = (move: Move): void => session.change((table) => table.play(move));
const boards = { towers: new TowerBoard(host, onMove), dice: new DiceBoard(host, onMove) };
const board = (): Board => boards[session.shown.name === "hatszog" ? "dice" : "towers"];
const session = new Session({ onChange: draw, onHint: (move) => board().suggest(move) });

function currentSettings(): Settings {
  // Between two people, a warning would help one against the other.
  const usualWarnings = session.table.level === null ? "off" : "on";
  return {
    words: spoken(),
    theme: setting("theme") ?? "auto",
    warns: (setting("warnings") ?? usualWarnings) === "on",
    choose(name, value) {
      keepSetting(name, value);
      draw();
    },
  };
}

function draw(): void {
  const settings = currentSettings();
  const { words, warns } = settings;
  const focused = document.activeElement;
  document.documentElement.lang = words.code;
  document.documentElement.dataset.theme = settings.theme;
  render(page(session, settings, host), root);
  board().show(session.shown, {
    isActive: session.isPersonsTurn,
    near: session.table.ownSide ?? "white",
    names: namesAt(session.table, words),
    threatened: warns ? threatsIn(session) : [],
    words: words.board,
  });
  // The button that was pressed may be gone.
  if (!focused?.isConnected && document.activeElement === document.body) board().takeFocus();
  // Scrolling the move itself into view would move the whole page on a phone.
  const move = root.querySelector<HTMLElement>(".moves [aria-current=true]");
  move?.closest("ol")?.scrollTo({ top: move.offsetTop - 2 * move.offsetHeight });
}

/** A new version has removed this one's files, so it takes over as soon as nothing can be lost. */
function reloadWhenIdle(): void {
  if (isAllKept() && !document.querySelector("dialog")) location.reload();
  else setTimeout(reloadWhenIdle, 1000);
}

// The first visit gets a controller too, which is no new version.
let controller = navigator.serviceWorker?.controller;
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (controller) reloadWhenIdle();
  controller = navigator.serviceWorker.controller;
});

for (const type of ["click", "pointerup"]) host.addEventListener(type, () => session.dropHint());
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  board().cancel();
  session.dropHint();
});
session.change();
openLink(session);
addEventListener("hashchange", () => openLink(session));
