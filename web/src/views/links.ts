// Sending a link, and opening one.

import { HexadError } from "hexad";
import { html, nothing } from "lit-html";
import { deliver, linkTo, takeLetter } from "../post";
import type { Session } from "../session";
import { isSamePlace } from "../shelf";
import type { Words } from "../words";
import { closeDialogs, showDialog } from "./dialog";
import { cause, doubts } from "./problems";

export function openLink(session: Session): void {
  const letter = takeLetter();
  if (letter === null) return;
  closeDialogs();
  if (typeof letter === "string" || letter instanceof HexadError) {
    const detail = (words: Words): unknown => (letter === "cut" ? nothing : cause(letter, words));
    const text = (words: Words): unknown => [
      words.badLink,
      " ",
      words.flaws.cut,
      " ",
      detail(words),
    ];
    session.tell({ text, isBad: true });
    return;
  }
  const { kind, table } = deliver(letter);
  if (kind === "rewritten") {
    const action = {
      label: (words: Words) => words.openSeparately,
      act: () => session.sitAt(table),
    };
    session.tell({ text: (words) => words.rewrittenLink, isBad: true, action });
    return;
  }
  const earlier = session.table;
  session.sitAt(table);
  session.mention(doubts(letter.record));
  if (kind === "stale") session.mention({ text: (words) => words.staleLink });
  if (kind === "own") session.mention({ text: (words) => words.ownLink });
  if (earlier.game.ply > 0 && !isSamePlace(earlier, table)) {
    session.mention({ text: (words) => words.setAside });
  }
}

function showLink(link: string, words: Words): void {
  showDialog(words, words.share, (dialog) => {
    let said = "";
    const copy = async (event: Event): Promise<void> => {
      (event.target as Element).parentElement?.querySelector("input")?.select();
      try {
        await navigator.clipboard.writeText(link);
        said = words.copied;
      } catch {
        said = words.copyByHand;
      }
      dialog.redraw();
    };
    return () => html`<div class="fields">
      <label>${words.link}<input readonly value=${link} /></label>
      <button class="main" @click=${copy}>${words.copy}</button>
      <p role="status">${said}</p>
    </div>`;
  });
}

/** Through the device's share sheet, where it has one. */
export async function sendLink(session: Session, words: Words): Promise<void> {
  const url = linkTo(session.table);
  session.table.markShared();
  session.save();
  session.mention(null);
  try {
    await navigator.share({ url });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) showLink(url, words);
  }
}
