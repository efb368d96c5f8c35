import { PT } from "../src/words/pt";
import { touch } from "./hands";
import {
  button,
  cell,
  DEAL,
  expect,
  follow,
  gameOf,
  groups,
  linkTo,
  newGame,
  played,
  sheet,
  test,
  visit,
} from "./support";

const TOGETHER = ".status, .surface, .bar, .seat.near, .play > .actions, .notice, .split";

/** All that a move needs is wholly in view, and none of it overlaps or is wider than its frame. */
async function check(page, picture) {
  await page.screenshot({ path: test.info().outputPath(`${picture}.png`) });
  expect(
    await page.evaluate(() => [scrollY, document.documentElement.scrollWidth - innerWidth]),
  ).toEqual([0, 0]);
  for (const part of await page.locator(TOGETHER).all())
    await expect(part).toBeInViewport({ ratio: 0.99, timeout: 1000 });
  const spilled = (all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className);
  expect(
    await page.locator("header, .splits, .split, .actions button").evaluateAll(spilled),
  ).toEqual([]);
  const least = picture === "message" ? 160 : 210;
  expect((await page.locator(".surface").boundingBox()).width).toBeGreaterThan(least);
}

for (const [width, height] of [
  [320, 640],
  [360, 640],
  [390, 720],
  [640, 360],
  [720, 390],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, locale: "pt" });

    test("the status, the board, my hand and the actions are in view together", async ({
      page,
    }) => {
      await visit(page, gameOf("hatszog:komi=5", DEAL));
      await groups(page).first().tap();
      await cell(page, "e5").tap();
      await check(page, "draft");
      await follow(page, linkTo("?"));
      await check(page, "message");

      await visit(page, gameOf("sixthmaking", "5/5/2,wbwbw,1,w/5/5 w"));
      for (const square of ["c3", "e3"]) await cell(page, square).tap();
      await check(page, "split");

      await visit(page, played("hatszog:side=4", 3));
      await check(page, "result");
      await button(page, PT.review).tap();
      await page.locator(".review li button").first().tap();
      await check(page, "mistake");

      await button(page, PT.howToPlay).tap();
      await page.getByText(PT.keys).scrollIntoViewIfNeeded();
      await expect(page.getByRole("dialog").getByLabel(PT.close)).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a double tap on Play begins one game, and does nothing more", async ({ page }) => {
    await page.goto("./");
    await newGame(page);
    await page.getByText("Options").tap();
    const { x, y, width, height } = await button(page, "Play").boundingBox();
    await page.mouse.dblclick(x + width - 20, y + height / 2);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(sheet(page)).toHaveCount(0);
    await expect(button(page, "Resign")).toBeEnabled();
  });

  test("a swipe over the board scrolls, and leaves a hint alone", async ({ page }) => {
    await visit(page, gameOf("hatszog", DEAL, "d5-g5:6153"));
    await button(page, "Hint").tap();
    const hint = await page.locator(".prompt:has(+ .tools)").textContent();
    await touch(page).drag(cell(page, "c1"), cell(page, "g9"));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(page.locator(".prompt")).toHaveText(hint);
  });
});
