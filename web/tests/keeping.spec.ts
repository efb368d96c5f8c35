import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GameRecord } from "hexad";
import {
  alert,
  begin,
  button,
  cell,
  expect,
  follow,
  gameOf,
  headline,
  linkTo,
  myGames,
  newGame,
  played,
  resign,
  saved,
  sheet,
  test,
  visit,
} from "./support";

const OPENING = () => gameOf("sixmaking", undefined, "a1", "b2");
const RECORD = '[Rules "sixmaking"]\n[White "Inês"]\n\n1. c3! {bem} c4 *\n';

async function openFile(page, content) {
  if ((await page.getByRole("dialog").count()) === 0) await button(page, "My games").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("offline, the game is whole and the engine still plays", async ({ page, context }) => {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(2);
  await page.reload();
  await expect(sheet(page)).toHaveCount(2);
  await page.locator("[aria-label$=empty]").first().click();
  await expect(sheet(page)).toHaveCount(4);
});

test("two tabs each keep their own game, and both can be found later", async ({
  page,
  context,
}) => {
  await visit(page, OPENING());
  const second = await context.newPage();
  await second.goto("./");
  await expect(sheet(second)).toHaveCount(2);
  await button(second, "Undo").click();
  await cell(second, "e5").click();
  await page.reload();
  await cell(page, "c3").click();
  await second.reload();
  await expect(sheet(page)).toHaveText(["1. a1", "1… b2", "2. c3"]);
  await expect(sheet(second)).toHaveText(["1. a1", "1… e5"]);

  await Promise.all([page.close(), second.close()]);
  const later = await context.newPage();
  await later.goto("./");
  await expect(sheet(later)).toHaveCount(3);
  await button(later, "My games").click();
  await later.getByRole("button", { name: "1 move" }).click();
  await expect(sheet(later)).toHaveText(["1. a1", "1… e5"]);
});

test("a look at the other game, or a new one, loses nothing", async ({ page }) => {
  await visit(page, OPENING());
  await button(page, "Hatszög").click();
  await button(page, "Six MaKING").click();
  await expect(sheet(page)).toHaveCount(2);
  await newGame(page);
  await begin(page);
  await button(page, "My games").click();
  await expect(page.getByRole("button", { name: /Six MaKING two people.*1 move/ })).toBeVisible();
});

test("damaged or full storage does not stop the game", async ({ page }) => {
  await visit(page, OPENING());
  await page.evaluate(() => {
    for (const store of [localStorage, sessionStorage]) {
      for (const [index, key] of Object.keys(store).entries())
        store[key] = ["{", "null", "{}"][index % 3];
    }
  });
  await page.reload();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toContainText("Save it before you leave");
  await button(page, "Hatszög").click();
  await button(page, "My games").click();
  await expect(myGames(page).filter({ hasText: "Six MaKING" })).toHaveText([/1 move/]);
});

test("a shared link gives the same game", async ({ page, context }) => {
  const game = played("hatszog:komi=-3,side=4", 7, 3);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, game);
  await button(page, "Share").click();
  await button(page, "Copy the link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await visit(page, OPENING());
  const friend = await context.newPage();
  await friend.goto(link);
  expect((await saved(friend)).game.equals(game)).toBe(true);
});

test("a link that is cut anywhere is refused, and the game stays", async ({ page }) => {
  await visit(page, OPENING());
  const link = linkTo(GameRecord.parse(RECORD)).slice(2);
  for (let end = 1; end <= link.lastIndexOf("*"); end++) {
    await page.evaluate((hash) => location.assign(hash), link.slice(0, end));
    if (end < "#game".length) continue;
    await expect(page.getByRole("alert"), link.slice(0, end)).toContainText("could not be opened");
    await button(page, "Close").dispatchEvent("click");
  }
  await page.reload();
  await expect(sheet(page)).toHaveText(["1. a1", "1… b2"]);
});

test("a bad file names its cause, and the game stays", async ({ page }) => {
  await visit(page, OPENING());
  for (const [content, cause] of [
    ["", "It holds no game."],
    [RECORD.replace("c4", "c3"), "Line 4: c3 is already taken."],
    [RECORD.replace("sixmaking", "chess"), 'unknown game "chess"'],
    [RECORD.replace("c4", "zz"), 'move "zz"'],
    [String(GameRecord.parse(RECORD)).replace(" *\n", ""), "cut short"],
    [gzipSync(RECORD), "not Unicode text"],
    [RECORD.repeat(50_000), "larger than 2 MB"],
  ]) {
    await openFile(page, content);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
  }
  await page.keyboard.press("Escape");
  await expect(sheet(page)).toHaveText(["1. a1", "1… b2"]);
});

test("a record opens however it was saved, and is saved whole again", async ({ page }) => {
  const clean = GameRecord.parse(RECORD);
  for (const content of [
    `\ufeff${RECORD.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${RECORD}`, "utf16le"),
    RECORD.replace("c3", "C3").replaceAll("\n", "\r"),
    clean.toJsonLine(),
  ]) {
    await visit(page, OPENING());
    await openFile(page, content);
    await expect(sheet(page)).toHaveText(["1. c3!", "1… c4"]);
    expect(String(await saved(page))).toBe(String(clean));
  }
  await openFile(page, Buffer.from(RECORD, "latin1"));
  await expect(page.getByRole("alert")).toContainText("some letters are lost");
});

test("a file of several games offers each, and names the bad one", async ({ page }) => {
  await page.goto("./");
  await openFile(
    page,
    [RECORD, RECORD.replace("c4", "c3"), RECORD.replace("Inês", "Rui").replace("c4", "d4")].join(
      "\n",
    ),
  );
  await expect(page.getByRole("dialog")).toContainText("c3 is already taken");
  await page.getByRole("button", { name: "Rui" }).click();
  await expect(sheet(page)).toHaveText(["1. c3!", "1… d4"]);
});

test("names and comments stay text, and leave with their move", async ({ page }) => {
  const markup = '<img src="x" class="planted"><b class="planted">';
  const record = new GameRecord(OPENING(), { White: markup });
  record.comments.set(2, [markup]);
  await visit(page, record);
  await expect(page.locator(".seat.white bdi")).toHaveText(markup);
  await expect(page.locator("blockquote")).toHaveText(markup);
  await button(page, "Undo").click();
  await cell(page, "e5").click();
  expect((await saved(page)).comments.size).toBe(0);
  await openFile(page, `${markup} 1-0`);
  await expect(page.getByRole("dialog")).toContainText("<img");
  await expect(page.locator(".planted")).toHaveCount(0);
});

test("playing on from an earlier move keeps the original game too", async ({ page }) => {
  await visit(page, played("sixmaking", 1, 12, 4));
  await button(page, "To the start").click();
  await button(page, "Play from here").click();
  await expect(cell(page, "c3")).toBeFocused();
  await cell(page, "e5").click();
  await button(page, "My games").click();
  await expect(page.getByRole("button", { name: "6 moves" })).toBeVisible();
});

test("a game that goes on in new tabs is listed once", async ({ page, context }) => {
  await visit(page, OPENING());
  for (const square of ["c3", "d4"]) {
    const next = await context.newPage();
    await next.goto("./");
    await cell(next, square).click();
  }
  await button(page, "My games").click();
  await expect(page.getByRole("button", { name: /[1-9] move/ })).toHaveText([/2 moves/]);
});

test("what the first release stored and linked opens whole", async ({ page }) => {
  const released = JSON.parse(readFileSync("../tests/released/page-1.json", "utf8"));
  await page.goto("icon.svg");
  await page.evaluate((items) => Object.assign(localStorage, items) && 0, released.localStorage);
  await page.goto("./");
  await expect(sheet(page)).toHaveCount(5);
  await button(page, "Redo").click();
  const records = Object.values(released.localStorage).map((it) => JSON.parse(it).saved.record);
  for (const [index, record] of records.entries()) {
    await button(page, "My games").click();
    await expect(myGames(page)).toHaveText([/Sixth MaKING\s+Inês/, /Black wins/, /you – Learner/]);
    await myGames(page).nth(index).click();
    expect(String(await saved(page))).toBe(record);
  }
  await page.evaluate(() => localStorage.clear());
  for (const link of released.links) {
    await follow(page, `./${link}`);
    expect(String(await saved(page))).toBe(new URLSearchParams(link.slice(1)).get("game"));
  }
});

test("a finished game outlasts every way of playing differently", async ({ page }) => {
  const finished = gameOf("sixmaking", "5/5/bw,2,wwww,1/5/5 w", "a1", "e1", "a3-d3:2");
  for (const goBack of [["Undo"], ["One move back", "One move back", "Play from here"]]) {
    await visit(page, finished);
    for (const name of goBack) await button(page, name).click();
    await cell(page, "e5").click();
    await button(page, "My games").click();
    await expect(myGames(page).filter({ hasText: "White wins" })).toHaveCount(1);
    await page.keyboard.press("Escape");
  }
});

test("a resignation in one tab and a move in another are both kept", async ({ page, context }) => {
  await visit(page, OPENING());
  const newer = await context.newPage();
  await newer.goto("./");
  await resign(newer, "White");
  await cell(page, "c3").click();
  await button(page, "My games").click();
  await expect(myGames(page)).toHaveText([/Black to move/, /Black wins/]);
});

test("a kept game can go on against the computer, and be deleted", async ({ page }) => {
  await visit(page, OPENING());
  await button(page, "My games").click();
  await button(page, "Continue against the computer").click();
  await page.getByRole("radio", { name: "3" }).check();
  await begin(page);
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(4);
  await button(page, "My games").click();
  await expect(myGames(page)).toHaveText([/you – Casual, level 3.*Your turn/s, /two people/]);
  for (const left of [1, 0]) {
    await button(page, "Delete").first().click();
    await page
      .getByRole("dialog", { name: "for good" })
      .getByText("Delete", { exact: true })
      .click();
    await expect(myGames(page)).toHaveCount(left);
  }
  await page.reload();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(sheet(page)).toHaveCount(0);
});

test("storage that is really full is reported, and loses nothing", async ({ page }) => {
  await visit(page, OPENING());
  await page.evaluate(() => {
    for (let size = 2 ** 22; size > 0; size >>= 1) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {}
    }
  });
  const before = await page.evaluate(() => ({ ...localStorage }));
  await visit(page, played("hatszog", 1));
  await expect(alert(page)).toContainText("storage is full");
  expect(
    await page.evaluate(
      (all) => Object.entries(all).every(([key, it]) => localStorage[key] === it),
      before,
    ),
  ).toBe(true);
});
