import { EN, type Words } from "./en";
import { PT } from "./pt";

export type { Words };

export const LANGUAGES: readonly Words[] = [EN, PT];

/** The first of some language tags, such as "pt-BR", that the page speaks. */
export function wordsFor(tags: readonly (string | undefined)[]): Words {
  const spoken = tags.map((tag) => LANGUAGES.find(({ code }) => tag?.split("-")[0] === code));
  return spoken.find((words) => words) ?? EN;
}
