import { html, type TemplateResult } from "lit-html";
import type { Words } from "../words";

export function radios(
  legend: string,
  name: string,
  labels: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const radio = ([value, label]: [string, string]): TemplateResult => html`<label>
    <input type="radio" name=${name} value=${value} .checked=${value === chosen}
      @change=${() => choose(value)} />${label}
  </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">${Object.entries(labels).map(radio)}</div>
  </fieldset>`;
}

export function levelChoice(
  words: Words,
  level: number,
  choose: (level: number) => void,
): TemplateResult {
  const numbers = words.levels.map((_, index) => [index + 1, `${index + 1}`]);
  const labels = Object.fromEntries(numbers);
  return radios(words.level(level), "level", labels, `${level}`, (value) => choose(Number(value)));
}
