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
}
