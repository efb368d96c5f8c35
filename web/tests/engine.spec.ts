import { Engine } from "hexad";
import {
  begin,
  button,
  cell,
  DEAL,
  expect,
  gameOf,
  headline,
  newGame,
  played,
  resign,
  saved,
  sheet,
  test,
  visit,
} from "./support";

test("undo takes back a move and its answer, and redo survives a reload", async ({ page }) => {
  await page.goto("./");
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(2);
  const moves = await sheet(page).allInnerTexts();
  await button(page, "Undo").click();
  await page.reload();
  expect((await saved(page)).game.ply).toBe(0);
  await button(page, "Redo").click();
  expect(await sheet(page).allInnerTexts()).toEqual(moves);

  await resign(page, "White");
  await expect(page.locator(".status")).toContainText("White resigned.");
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(sheet(page)).toHaveCount(2);
});

test("stepping back changes nothing, until the game goes on from there", async ({ page }) => {
  const game = gameOf("sixmaking", undefined, "a1", "b2", "c3");
  await visit(page, game);
  await button(page, "To the start").click();
  await button(page, "One move on").click();
  await expect(cell(page, "b2")).toHaveAccessibleName("b2: empty");
  await cell(page, "e5").click({ force: true });
  await expect(button(page, "Undo")).toBeDisabled();
  expect((await saved(page)).game.equals(game)).toBe(true);
  await button(page, "Play from here").click();
  await cell(page, "e5").click();
  await expect(sheet(page)).toHaveText(["1. a1", "1… e5"]);
});

test.describe("with the worker in the test's hands", () => {
  test.use({ serviceWorkers: "block" });

  test("the page works while the engine thinks, and a stale answer is never played", async ({
    page,
  }) => {
    // Each answer is held back, and delivered even if its worker has been ended since.
    await page.addInitScript(() => {
      window.late = [];
      window.Worker = class extends Worker {
        set onmessage(listener) {
          this.addEventListener("message", (event) => window.late.push(() => listener(event)));
        }
      };
    });
    const answered = (count) => page.waitForFunction((least) => window.late.length >= least, count);
    await page.goto("./");
    await newGame(page, "6");
    await begin(page);
    await cell(page, "c3").click();
    await answered(2);
    await button(page, "Undo").click();
    await button(page, "Hint").click();
    await answered(4);
    await cell(page, "a1").click();
    await answered(6);

    await page.evaluate(() => window.late.splice(0, 4).map((deliver) => deliver()));
    await page.waitForTimeout(500);
    await expect(sheet(page)).toHaveText(["1. a1"]);
    await expect(page.locator(".hint")).toHaveCount(0);
    await page.evaluate(() => window.late.map((deliver) => deliver()));
    await expect(sheet(page)).toHaveCount(2);
  });

  test("an engine that does not load is reported, and can be tried again", async ({
    page,
    context,
  }) => {
    await context.route("**/worker-*", (route) => route.abort());
    await page.goto("./");
    await cell(page, "c3").click();
    await expect(page.getByRole("alert")).toContainText("could not be started");
    await expect(headline(page)).toHaveText("The computer cannot move");
    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(sheet(page)).toHaveCount(2);
  });

  for (const [name, ask, answer] of [
    ["hint", (page) => button(page, "Hint").click(), ".hint"],
    ["analysis", (page) => page.getByRole("switch").click(), ".analysis li"],
  ]) {
    test(`a ${name} that failed is what is tried again`, async ({ page, context }) => {
      await context.route("**/worker-*", (route) => route.abort());
      await page.goto("./");
      await ask(page);
      await button(page, "Try again").waitFor();
      await context.unrouteAll();
      await button(page, "Try again").click();
      await page.locator(answer).first().waitFor();
      await expect(page.locator(".status")).not.toContainText("thinking");
    });
  }
});

test("analysis proves Hatszög's margin, and follows the ply in view", async ({ page }) => {
  const game = played("hatszog", 11, 5);
  await visit(page, game);
  await page.getByRole("switch").check();
  for (const _ of [5, 4]) {
    const { margin } = new Engine().solve(game, { margin: true });
    const winner = margin > 0 === (game.turn === "white") ? "White" : "Black";
    await expect(page.locator(".analysis strong").first()).toHaveText(
      `Proved: ${winner} wins by ${Math.abs(margin)}`,
    );
    game.undo();
    await button(page, "One move back").click();
  }
});

test("analysis gives three lines, and a forced win in Six MaKING", async ({ page }) => {
  await visit(page, gameOf("sixmaking"));
  await page.getByRole("switch").check();
  await expect(page.locator(".analysis strong")).toHaveText([/\d%/, /\d%/, /\d%/]);
  await visit(page, gameOf("sixmaking", "5/5/bw,2,wwww,1/5/5 w"));
  await expect(page.locator(".analysis strong").first()).toHaveText(
    "Proved: White wins within 1 move",
  );
  await page.locator(".analysis li button").first().click();
  await expect(page.locator(".status")).toContainText("Hint: move 2 discs from a3 to d3.");
  await expect(page.locator(".arrow")).toHaveCount(1);
});

test("a hint is shown, not played", async ({ page }) => {
  await visit(page, gameOf("hatszog", DEAL, "d5-g5:6153"));
  await button(page, "Hint").click();
  await expect(button(page, "Lay")).toBeVisible();
  await expect(sheet(page)).toHaveCount(1);
});

test("a late hint does not replace a move that was begun", async ({ page }) => {
  await visit(page, gameOf("hatszog", DEAL));
  await button(page, "Hint").click();
  await page.getByRole("button", { name: "Group 2, 2" }).dispatchEvent("click");
  await cell(page, "e5").dispatchEvent("click");
  await page.waitForTimeout(2500);
  await button(page, "Lay").click();
  await expect(sheet(page)).toHaveText([/:22\s*$/]);
});

test("a hint comes although the analysis is turned on, and uses its proof", async ({ page }) => {
  const hands = "4556,113,446,13,45,45,1,5 1666,113,135,16,24,66,2,3";
  await visit(page, gameOf("hatszog", `5/6/7/8/9/8/7/6/5 w ${hands}`, "d4-g7:5546"));
  await button(page, "Hint").click();
  await page.getByRole("switch").check();
  await button(page, "Lay").waitFor();
  await page.keyboard.press("Escape");
  await expect(page.locator(".analysis strong").first()).toContainText("Proved: Black wins");
  await button(page, "Hint").click();
  await button(page, "Lay").waitFor();
  await expect(page.locator(".analysis li")).toHaveCount(3);
  await button(page, "Lay").click();
  expect(new Engine().solve((await saved(page)).game).value).toBe("loss");
});
