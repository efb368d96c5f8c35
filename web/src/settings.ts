// What the player has chosen, in this browser's storage if that is allowed.

export type Setting = "language" | "theme" | "warnings";

const chosen = new Map<Setting, string>();

export function setting(name: Setting): string | undefined {
  try {
    return chosen.get(name) ?? localStorage[`hexad:${name}`];
  } catch {
    return undefined;
  }
}

export function keepSetting(name: Setting, value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`hexad:${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
