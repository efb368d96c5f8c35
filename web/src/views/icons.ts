import { html, type TemplateResult } from "lit-html";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  help: "M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4m0 3.5v.1",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  first: "M6 6v12M17 6l-6 6 6 6",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  review: "M4 4v16h16M7 15l4-5 3 3 5-7",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  close: "M6 6l12 12M18 6 6 18",
};

export const icon = (name: keyof typeof PATHS): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
