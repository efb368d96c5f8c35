import type { Move } from "hexad";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Session } from "../session";
import type { Words } from "../words";
import { icon } from "./icons";
import { numbering, numeral } from "./labels";

/** So many moves are listed on each side of the one in view. */
const REACH = 200;

/** The score sheet, with a record's marks and comments, and the buttons that step through it. */
export function moves(session: Session, words: Words): TemplateResult {
  const { game, marks, comments } = session.table.record;
  const now = session.shown.ply;
  const from = Math.max(now - REACH, 0);
  const place = numbering(game);
  const targets = {
    first: 0,
    back: Math.max(now - 1, 0),
    forward: Math.min(now + 1, game.ply),
    last: game.ply,
  };
  const step = (name: keyof typeof targets): TemplateResult =>
    html`<button class="plain" aria-label=${words.steps[name]} title=${words.steps[name]}
      aria-disabled=${targets[name] === now} @click=${() => session.view(targets[name])}>
      ${icon(name)}
    </button>`;
  const walk = (event: KeyboardEvent): void => {
    const ply = {
      ArrowLeft: now - 1,
      ArrowRight: now + 1,
      ArrowUp: now - 2,
      ArrowDown: now + 2,
      Home: 1,
      End: game.ply,
    }[event.key];
    if (ply === undefined || event.altKey) return;
    event.preventDefault();
    const list = event.currentTarget as Element;
    session.view(Math.max(ply, 1));
    list.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  };
  const item = (move: Move, index: number): TemplateResult => {
    const ply = from + index + 1;
    const mark = session.verdicts?.[ply - 1]?.mark ?? marks.get(ply);
    return html`<li class=${place(ply).player}>
      <button class="plain" aria-current=${ply === now} tabindex=${ply === Math.max(now, 1) ? 0 : -1}
        @click=${() => session.view(ply)}>
        <small>${numeral(place(ply))}</small> <span>${String(move)}<b>${mark}</b></span>
      </button>
    </li>`;
  };
  return html`<section class="card moves">
    <div class="head">
      <h2>${words.moves}</h2>
      <div>${(["first", "back", "forward", "last"] as const).map(step)}</div>
    </div>
    ${
      game.ply === 0
        ? html`<p class="quiet">${words.noMoves}</p>`
        : html`<ol @keydown=${walk}>${game.history.slice(from, now + REACH).map(item)}</ol>`
    }
    ${comments.get(now)?.map((text) => html`<blockquote>${text}</blockquote>`) ?? nothing}
  </section>`;
}
