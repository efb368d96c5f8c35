import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import init, { Engine, Game, GameRecord } from "hexad";

await init();

export { expect };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const DEAL = "5/6/7/8/9/8/7/6/5 w 1356,124,255,16,22,34,3,6 2346,135,446,12,35,56,1,4";

/** No test passes if its page throws, or asks anything of another host or folder. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("request", (request) => {
      if (!request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function gameOf(rules, position, ...moves) {
  const game = new Game(rules, { position });
  for (const move of moves) game.play(move);
  return game;
}

/** So many plies of two engines, the same on every run. */
export function played(rules, seed, plies = 999, level = 1) {
  const game = new Game(rules, { seed });
  while (!game.outcome && game.ply < plies)
    game.play(new Engine().search(game, { level, seed }).move);
  return game;
}

export const linkTo = (text) => `./#${new URLSearchParams({ game: String(text) })}`;

export async function visit(page, game) {
  await follow(page, linkTo(game instanceof Game ? new GameRecord(game) : game));
}

export const cell = (page, name) => page.locator(`[data-cell=${name}]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const sheet = (page) => page.locator(".moves li");
export const headline = (page) => page.locator(".status h2");
export const groups = (page) => page.locator("button.group");
export const cellsThatAre = (page, what) =>
  page
    .locator(`[data-cell][aria-label*="${what}"]`)
    .evaluateAll((cells) => cells.map((it) => it.dataset.cell).sort());

export async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save").click(),
  ]);
  return GameRecord.parse(await readFile(await download.path(), "utf8"));
}

export const alert = (page) => page.locator(".notice");
export const myGames = (page) => page.locator(".games .game");

export async function resign(page, player) {
  await button(page, "Resign").click();
  await button(page, `${player} resigns`).click();
}

/** Presses a button that offers the game's link, and gives that link. */
export async function linkFrom(page, name = "Share") {
  await button(page, name).click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await button(page, "Close").last().click();
  return link;
}

export async function follow(page, link) {
  await page.goto(link);
  await expect(page).not.toHaveURL(/#/);
}

export async function newGame(page, ...choices) {
  await button(page, "New game").click();
  for (const name of choices)
    await page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();
}

export async function begin(page) {
  await button(page, "Play").click();
  await expect(page.getByRole("dialog")).toHaveCount(0, { timeout: 150_000 }); // Even starts.
}
