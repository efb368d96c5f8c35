import { html, render } from "lit-html";
import type { Words } from "../words";
import { icon } from "./icons";

/** What a dialog's content may do with it. */
export interface Dialog {
  redraw(): void;
  close(): void;
  /** Aborted when it closes. */
  readonly closed: AbortSignal;
}

/** The second half of a double tap would land on whatever has just come under the finger. */
export function ignoreSecondTap(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true, signal: AbortSignal.timeout(600) });
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Shows a modal dialog. `content` is called once, and what it gives draws the body. */
export function showDialog(
  words: Words,
  title: string,
  content: (dialog: Dialog) => () => unknown,
): void {
  const element = document.body.appendChild(document.createElement("dialog"));
  const closing = new AbortController();
  const close = (): void => {
    closing.abort();
    element.close();
    element.remove();
    ignoreSecondTap();
  };
  const redraw = (): void => {
    const head = html`<div class="head">
      <h2>${title}</h2>
      <button class="plain" aria-label=${words.close} @click=${close}>${icon("close")}</button>
    </div>`;
    render([head, body()], element);
  };
  const body = content({ redraw, close, closed: closing.signal });
  element.ariaLabel = title;
  element.addEventListener("close", close);
  redraw();
  element.showModal();
  ignoreSecondTap();
}

/** Asks before something that is hard to take back. Each answer has its label and its deed. */
export function confirm(words: Words, question: string, answers: [string, () => void][]): void {
  showDialog(words, question, (dialog) => {
    const button = ([label, act]: [string, () => void]): unknown => {
      const answer = (): void => {
        dialog.close();
        act();
      };
      return html`<button class="main" @click=${answer}>${label}</button>`;
    };
    return () => html`<div class="fields">
      ${answers.map(button)}<button @click=${dialog.close}>${words.board.cancel}</button>
    </div>`;
  });
}
