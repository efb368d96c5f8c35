import { Game } from "hexad";
import { html, type TemplateResult } from "lit-html";
import { dicePicture, diceRow, towerPicture } from "../boards";
import type { Words } from "../words";
import { showDialog } from "./dialog";
import { titleOf } from "./labels";

type Pictures = Partial<Record<keyof Words["lessons"], () => TemplateResult>>;

function after(rules: string, position: string, ...moves: string[]): Game {
  const game = new Game(rules, { position });
  for (const move of moves) game.play(move);
  return game;
}

/** The tower on c3, and where the library lets it go. */
function reach(board: string): TemplateResult {
  const game = after("sixmaking", `${board} w`);
  const targets = [...new Set(game.movesFrom("c3").map((move) => `${move.target}`))];
  return towerPicture(game, { picked: ["c3"], targets });
}

function moved(position: string, text: string): TemplateResult {
  const game = after("sixmaking", position);
  return towerPicture(game, { hint: game.parseMove(text) });
}

const dealt = (...moves: string[]): Game =>
  after("hatszog:side=4", "4/5/6/7/6/5/4 w 136,24,3 446,135,2", "d4-f4:613", ...moves);

const PICTURES: Record<string, Pictures> = {
  sixmaking: {
    place: () => moved("5/1,b,3/1,bw,1,w,1/2,b,2/5 w", "b3-d3:1"),
    king: () => towerPicture(after("sixmaking", "5/1,b,3/bw,2,wbwb,1/5/2,w,2 w", "a3-d3:2")),
    pawn: () => reach("5/2,b,b,1/1,w,w,b,1/2,bw,2/5"),
    rook: () => reach("2,w,2/5/b,1,bw,w,b/5/w,1,b,2"),
    knight: () => reach("1,b,1,w,1/1,w,b,2/2,bww,2/b,3,wb/5"),
    bishop: () => reach("b,3,w/3,b,1/2,bwbw,w,1/5/wb,3,b"),
    queen: () => reach("b,3,w/3,b,1/2,wbwbw,1,w/b,4/w,1,b,2"),
    ko: () => {
      const game = after("sixmaking", "5/5/ww,2,b,1/5/5 w", "a3-d3:1");
      return towerPicture(game, { hint: game.ko, faults: ["a3"] });
    },
  },
  hatszog: {
    first: () => dicePicture(dealt()),
    match: () => dicePicture(dealt("a4-c4:446"), { picked: ["c4", "d4"] }),
    mismatch: () =>
      dicePicture(dealt(), {
        draft: { cells: ["a4", "b4", "c4"], dice: [6, 4, 4] },
        faults: ["c4", "d4"],
      }),
    end: () =>
      html`<div class="hands" aria-hidden="true">${diceRow("white", [1, 2])} &lt; ${diceRow("black", [4])}</div>`,
  },
};

export function showLessons(game: Game, words: Words): void {
  const { name, options } = game;
  const points = name === "sixmaking" ? game.pointsToWin : 1;
  const texts = points > 1 ? { ...words.lessons, king: words.scoring(points) } : words.lessons;
  const lesson = ([key, picture]: [string, () => TemplateResult]): TemplateResult => {
    const [title, text] = texts[key as keyof Pictures];
    return html`<li>${picture()}<div><h3>${title}</h3><p>${text}</p></div></li>`;
  };
  const changed = options.filter((option) => option.value !== option.default);
  const changes = changed.flatMap(({ key, value }) => words.variants[key]?.(value) ?? []);
  const body = html`<p>${words.gestures[name]}</p>
    <ol class="lessons">${Object.entries(PICTURES[name] ?? {}).map(lesson)}</ol>
    <ul class="variants">${changes.map((text) => html`<li>${text}</li>`)}</ul>
    <p class="quiet">${words.keys}</p>`;
  showDialog(words, `${words.howToPlay}: ${titleOf(game, words)}`, () => () => body);
}
