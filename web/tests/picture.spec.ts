import { GameRecord } from "hexad";
import { cell, DESKTOP, expect, groups, PHONE, played, test, visit } from "./support";

// With PICTURE set to a file, as `make pictures` does, this redraws the README's picture.
test("the board and both hands fit the screen, on a desktop and on a phone", async ({
  browser,
  page,
}, { outputDir }) => {
  const shoot = async (device, colorScheme, game, prepare) => {
    const own = await browser.newPage({ ...device, colorScheme, reducedMotion: "reduce" });
    await visit(own, game);
    await prepare(own);
    for (const seat of await own.locator(".seat").all())
      await expect(seat).toBeInViewport({ ratio: 1 });
    const image = (await own.screenshot()).toString("base64");
    await own.close();
    return `<img src="data:image/png;base64,${image}">`;
  };
  const dice = played("hatszog", 3, 5);
  const [line] = dice.legalMoves();
  const desktop = await shoot(DESKTOP, "light", dice, async (own) => {
    await own.getByRole("switch").check();
    await own.getByText("Done.").waitFor();
    await groups(own).nth(dice.groupOf(line)).click();
    await cell(own, line.source).click();
  });
  const towers = GameRecord.parse(`[Rules "sixmaking"]
    e3 b2 c1 e1 e5 a1 d1 e1-d1 d1-c1 e1 d1 e1-d1 c3 c2 b1 c4 d4 d4-c4 c2-b2 a3 d4 e1 c5 a2
    a2-a3 e2 c4-c3:1 a3-c3:1 b4 d3`).game;
  const lift = towers.legalMoves().findLast(({ discs }) => discs === 3);
  const phone = await shoot(PHONE, "dark", towers, async (own) => {
    for (const square of lift.cells) await cell(own, square).click();
  });

  await page.setViewportSize({ width: 1600, height: 800 });
  await page.setContent(`<body style="margin: 0; overflow: hidden; background: #f4f0e6">
    <style>img { position: absolute; left: -55px } img + img { left: 1200px; top: 22px;
    border: 8px solid #27483f; border-radius: 28px }</style>${desktop}${phone}`);
  await page.screenshot({ path: process.env.PICTURE ?? `${outputDir}/page.png` });
});
