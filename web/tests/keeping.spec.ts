import { gzipSync } from "node:zlib";
import { GameRecord } from "hexad";
import {
  begin,
  button,
  cell,
  expect,
  gameOf,
  linkTo,
  newGame,
  played,
  saved,
  sheet,
  test,
  visit,
} from "./support";

const OPENING = () => gameOf("sixmaking", undefined, "a1", "b2");
const RECORD = '[Rules "sixmaking"]\n[White "Inês"]\n\n1. c3! {bem} c4 *\n';

async function openFile(page, content) {
  if ((await page.getByRole("dialog").count()) === 0) await button(page, "Open").click();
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
  await expect(sheet(page)).toHaveText(["1 a1", "2 b2", "3 c3"]);
  await expect(sheet(second)).toHaveText(["1 a1", "2 e5"]);

  await Promise.all([page.close(), second.close()]);
  const later = await context.newPage();
  await later.goto("./");
  await expect(sheet(later)).toHaveCount(3);
  await button(later, "Open").click();
  await later.getByRole("button", { name: "2 moves" }).click();
  await expect(sheet(later)).toHaveText(["1 a1", "2 e5"]);
});

test("a look at the other game, or a new one, loses nothing", async ({ page }) => {
  await visit(page, OPENING());
  await button(page, "Hatszög").click();
  await button(page, "Six MaKING").click();
  await expect(sheet(page)).toHaveCount(2);
  await newGame(page);
  await begin(page);
  await button(page, "Open").click();
  await expect(page.getByRole("button", { name: "Six MaKING 2 moves" })).toBeVisible();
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
  await expect(page.getByRole("alert")).toContainText("Save it before you leave.");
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
  const link = linkTo(RECORD).slice(2);
  for (let end = 1; end <= link.indexOf("*"); end++) {
    await page.evaluate((hash) => location.assign(hash), link.slice(0, end));
    if (end < "#game".length) continue;
    await expect(page.getByRole("alert"), link.slice(0, end)).toContainText("could not be opened");
    await button(page, "Close").dispatchEvent("click");
  }
  await page.reload();
  await expect(sheet(page)).toHaveText(["1 a1", "2 b2"]);
});

test("a bad file names its cause, and the game stays", async ({ page }) => {
  await visit(page, OPENING());
  for (const [content, cause] of [
    ["", "It holds no game."],
    [RECORD.replace("c4", "c3"), "Line 4: c3 is already taken."],
    [RECORD.replace("sixmaking", "chess"), 'unknown game "chess"'],
    [RECORD.replace("c4", "zz"), 'move "zz"'],
    [gzipSync(RECORD), "not Unicode text"],
    [RECORD.repeat(50_000), "larger than 2 MB"],
  ]) {
    await openFile(page, content);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
  }
  await page.keyboard.press("Escape");
  await expect(sheet(page)).toHaveText(["1 a1", "2 b2"]);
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
    await expect(sheet(page)).toHaveText(["1 c3!", "2 c4"]);
    expect(String(await saved(page))).toBe(String(clean));
  }
  await openFile(page, Buffer.from(RECORD, "latin1"));
  await expect(page.getByRole("alert")).toContainText("some letters are lost");
  await openFile(page, RECORD.replace(" *", ""));
  await expect(page.getByRole("alert")).toContainText("cut off");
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
  await expect(sheet(page)).toHaveText(["1 c3!", "2 d4"]);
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
  await visit(page, played("sixmaking", 1, 12));
  await button(page, "To the start").click();
  await button(page, "Play from here").click();
  await expect(cell(page, "c3")).toBeFocused();
  await cell(page, "e5").click();
  await button(page, "Open").click();
  await expect(page.getByRole("button", { name: "12 moves" })).toBeVisible();
});

test("a game that goes on in new tabs is listed once", async ({ page, context }) => {
  await visit(page, OPENING());
  for (const square of ["c3", "d4"]) {
    const next = await context.newPage();
    await next.goto("./");
    await cell(next, square).click();
  }
  await button(page, "Open").click();
  await expect(page.getByRole("button", { name: /[1-9] move/ })).toHaveText([/4 moves/]);
});
