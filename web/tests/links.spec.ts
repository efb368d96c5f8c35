import { Game, GameRecord } from "hexad";
import { makeMove, mouse } from "./hands";
import {
  alert,
  begin,
  button,
  cell,
  expect,
  follow,
  gameOf,
  headline,
  linkFrom,
  myGames,
  newGame,
  played,
  saved,
  sheet,
  test,
  visit,
} from "./support";

const send = (page) => linkFrom(page, "Send the link");

async function invite(page, name = "Six MaKING") {
  await page.goto("./");
  await newGame(page, name, "A friend by link", "White");
  await begin(page);
}

/** The same link with another game in it. */
function forged(link, game) {
  const url = new URL(link);
  const fields = new URLSearchParams(url.hash.slice(1));
  fields.set("game", String(new GameRecord(game)));
  url.hash = String(fields);
  return url.href;
}

test("two people play 64 plies by link, beside games that survive", async ({ page, browser }) => {
  test.slow();
  const friend = await browser.newPage();
  for (let seed = 0; seed < 35; seed++) await visit(page, played("hatszog", seed, 1));
  await invite(page, "Sixth MaKING");
  const game = new Game("sixthmaking");
  let [mover, other] = [page, friend];
  for (const move of played("sixthmaking", 1, 64, 3).history) {
    await makeMove(mover, mouse(mover), game, move);
    game.play(move);
    await expect(headline(mover)).toHaveText("Your friend's turn");
    await follow(other, await send(mover));
    await expect(headline(other)).toHaveText("Your turn");
    await expect(other.locator(".status")).toContainText(`${move.target}.`);
    [mover, other] = [other, mover];
  }
  expect(game.ply).toBe(64);
  await expect(friend.locator(".seat.near")).toContainText(/Black\s*you/);
  for (const [own, count] of [
    [page, 36],
    [friend, 1],
  ]) {
    expect((await saved(own)).game.equals(game)).toBe(true);
    await button(own, "My games").click();
    await expect(myGames(own)).toHaveCount(count);
  }
  await friend.close();
});

test("a link that is stale, or mine, or rewrites the game, harms nothing", async ({
  page,
  browser,
}) => {
  const friend = await browser.newPage();
  await invite(page);
  await cell(page, "c3").click();
  const first = await send(page);
  await expect(button(page, "Undo")).toBeDisabled();
  await follow(page, first);
  await expect(alert(page)).toContainText("the link that you sent");

  await follow(friend, first);
  await cell(friend, "c4").click();
  const reply = await send(friend);
  await follow(friend, first);
  await expect(alert(friend)).toContainText("an old one");
  await expect(sheet(friend)).toHaveCount(2);
  await friend.close();

  const imposed = gameOf("sixmaking", undefined, "c3");
  imposed.declare("black", "resignation");
  for (const game of [
    gameOf("sixmaking", undefined, "a1", "c4"),
    gameOf("sixmaking", undefined, "c3", "c4", "a1", "a2"),
    imposed,
  ]) {
    await follow(page, forged(reply, game));
    await expect(alert(page)).toContainText("changes earlier moves, or acts for you");
    await expect(sheet(page)).toHaveText(["1. c3"]);
    await button(page, "Close").click();
  }

  // The reply arrives while the old link is still on offer.
  await button(page, "Share").click();
  await follow(page, reply);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "My games").click();
  await expect(myGames(page)).toHaveText([/you – your friend.*Your turn/s]);
});

test("after my move I resign only for myself, and my friend hears of it", async ({
  page,
  browser,
}) => {
  const friend = await browser.newPage();
  await invite(page);
  await cell(page, "c3").click();
  await follow(friend, await send(page));
  await button(page, "Resign").click();
  await expect(button(page, "Black resigns")).toHaveCount(0);
  await button(page, "White resigns").click();
  await follow(friend, await send(page));
  await expect(friend.locator(".status")).toContainText("White resigned.");
  await friend.close();
});

test("the link goes to the share sheet, where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data.url });
  });
  await invite(page);
  await cell(page, "c3").click();
  await button(page, "Send the link").click();
  expect(await page.evaluate(() => window.shared)).toMatch(/#id=\d+&you=black&game=.*c3/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("opening a link says where the game on screen went", async ({ page }) => {
  await visit(page, gameOf("sixmaking", undefined, "c3"));
  await visit(page, played("hatszog", 1, 2));
  await expect(alert(page)).toContainText("in My games");
});
