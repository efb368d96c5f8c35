import { EN } from "../src/words/en";
import { PT } from "../src/words/pt";
import {
  alert,
  begin,
  button,
  cell,
  expect,
  gameOf,
  headline,
  myGames,
  newGame,
  played,
  sheet,
  test,
  visit,
} from "./support";

test("the first games are against a newcomer's level, and Hatszög says whom it favours", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.locator(".seat.black")).toContainText("Newcomer, level 1");
  await button(page, "Hatszög").click();
  await expect(alert(page)).toContainText("Whoever starts is favoured");
});

test("a threatened king is shown if the player wishes", async ({ page }) => {
  await visit(page, gameOf("sixmaking", "5/5/wb,2,wwww,1/5/5 w"));
  await expect(page.locator(".threatened")).toHaveCount(0);
  await page.getByLabel("Warn of a threatened king").check();
  await expect(page.locator(".status")).toContainText("Black threatens a king on d3!");
  await expect(page.locator(".threatened")).toHaveCount(1);
});

test("a hand shows its dead groups", async ({ page }) => {
  const game = played("hatszog:side=4", 3, 5);
  const states = [...game.groupStates("black"), ...game.groupStates("white")];
  await visit(page, game);
  const labels = await page.locator(".group").evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(labels.map((it) => it.includes("never"))).toEqual(states.map((it) => it === "dead"));
  await expect(page.locator(".dead").first()).toBeVisible();
});

for (const words of [EN, PT]) {
  test.describe(words.language, () => {
    test.use({ locale: words.code });

    test("a review marks a mistake, shows the better move, and lets me try again", async ({
      page,
    }) => {
      await visit(page, gameOf("sixmaking", "5/5/wwbbw,b,3/5/5 w", "e5", "b3-a3:1"));
      await button(page, words.review).click();
      await expect(page.locator(".status")).toContainText(words.mistakes(1));
      await expect(sheet(page)).toHaveText(["1. e5??", "1… b3-a3:1"]);
      await expect(page.locator(".chart circle")).toHaveCount(1);

      await button(page, words.nextMistake).click();
      await expect(headline(page)).toHaveText(words.instead("1. e5??"));
      await expect(page.locator(".status")).toContainText(words.costChance(100, 0));
      await expect(page.locator(".arrow")).toHaveCount(1);
      await button(page, words.tryAgain).click();
      await cell(page, "a1").click();
      await button(page, words.myGames).click();
      await expect(myGames(page)).toHaveCount(2);
    });
  });
}

test("Sixth MaKING goes by its name, and explains its kings", async ({ page }) => {
  await page.goto("./");
  await newGame(page, "Sixth MaKING");
  await begin(page);
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog", { name: "Sixth MaKING" })).toContainText("6 points win");
  await page.keyboard.press("Escape");

  await visit(page, gameOf("sixthmaking", "5/5/wwbbw,b,3/5/5 w"));
  await button(page, "My games").click();
  await button(page, "Continue against the computer").click();
  await begin(page);
  for (const square of ["a3", "b3"]) await cell(page, square).click();
  await page.locator(".split").last().click();
  await expect(sheet(page)).toHaveCount(2);
  await expect(page.locator(".status")).toContainText("scored for White, whose disc was on top");
});
