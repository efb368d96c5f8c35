import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Axe from "@axe-core/playwright";
import { games, options } from "hexad";
import { build } from "vite";
import { EN } from "../src/words/en";
import { PT } from "../src/words/pt";
import {
  cell,
  DEAL,
  DESKTOP,
  expect,
  gameOf,
  groups,
  headline,
  linkTo,
  PHONE,
  played,
  test,
  visit,
} from "./support";

async function check(page) {
  const { violations } = await new Axe({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`),
    ),
  ).toEqual([]);
  const overflows = (all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName);
  expect(await page.locator("html, dialog").evaluateAll(overflows)).toEqual([]);
}

async function checkDialog(page, opener, prepare) {
  await opener.click();
  await prepare?.();
  await check(page);
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
}

for (const [device, colorScheme, locale] of [
  [PHONE, "dark", "pt-BR"],
  [PHONE, "light", "en"],
  [DESKTOP, "light", "pt-PT"],
  [DESKTOP, "dark", "en"],
]) {
  test.describe(`${device.viewport.width} pixels, ${colorScheme}, ${locale}`, () => {
    test.use({ ...device, colorScheme, locale });
    const words = locale === "en" ? EN : PT;
    const named = (page, name) => page.getByRole("button", { name, exact: true });

    test("axe finds nothing, and nothing overflows", async ({ page }) => {
      await visit(page, gameOf("sixmaking:points=6", "5/5/2,wbwbw,1,w/5/5 w", "a1"));
      await expect(page.locator("html")).toHaveAttribute("lang", words.code);
      await cell(page, "c3").click();
      await cell(page, "e3").click();
      await check(page);
      await checkDialog(page, named(page, words.howToPlay));

      await visit(
        page,
        gameOf(
          "hatszog:side=6,mode=advanced,komi=5",
          DEAL.replace(/\S+/, "6/7/8/9/10/11/10/9/8/7/6"),
        ),
      );
      await groups(page).first().click();
      await cell(page, "c3").click();
      await check(page);
      await checkDialog(page, named(page, words.howToPlay));
      await checkDialog(page, named(page, words.newGame), async () => {
        await page.getByRole("radio", { name: words.opponents.computer }).check();
        await page.getByRole("radio", { name: words.startKinds.table }).check();
      });
      await checkDialog(page, named(page, words.share));
      await checkDialog(page, named(page, words.myGames));

      await visit(page, played("hatszog", 11, 6));
      await page.getByRole("switch").check();
      await page.getByText(words.analysed).waitFor();
      await groups(page).first().click();
      await cell(page, "e5").click();
      await check(page);

      await visit(page, played("hatszog", 11));
      await named(page, words.review).click();
      await page.locator(".review li button").first().click();
      await check(page);
      await page.goto(linkTo("nonsense"));
      await page.getByText(words.badLink).waitFor();
      await check(page);
    });
  });
}

test("the language and the colours that were chosen are kept", async ({ page }) => {
  const paper = () => page.locator("html").evaluate((it) => getComputedStyle(it).backgroundColor);
  await page.goto("./");
  await page.getByLabel("Colours").selectOption("light");
  const light = await paper();
  await page.getByLabel("Colours").selectOption("dark");
  await page.getByLabel("Language").selectOption("pt");
  await page.reload();
  await expect(headline(page)).toHaveText("Sua vez");
  expect(await paper()).not.toBe(light);
});

test("both languages have words for every option and every refusal of a move", () => {
  const manual = readFileSync("../docs/rules.md", "utf8")
    .split("### A move is refused")[1]
    .split("###")[0];
  const rules = [...manual.matchAll(/^\|[^|]*\| `([a-z-]+)`/gm)].map(([, rule]) => rule);
  expect(rules).toContain("must-lay");
  for (const words of [EN, PT]) {
    const unworded = (rule) => !words.board.refusal({ rule, cells: [], facts: {} });
    expect(rules.filter(unworded)).toEqual([]);
    expect(
      games()
        .flatMap(options)
        .filter(({ key }) => !words.optionNames[key]),
    ).toEqual([]);
  }
});

test("the whole site is under 1 MB compressed, and carries its licences", () => {
  const files = readdirSync("../dist/web", { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const sizes = files.map((it) => gzipSync(readFileSync(`${it.parentPath}/${it.name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
  const licences = readFileSync("../dist/web/licences.txt", "utf8");
  for (const part of ["lit-html", "figtree", "serde", "workbox"]) expect(licences).toContain(part);
});

test("a board works on its own, as the manual lifts it out", async ({ page, baseURL }, {
  outputDir: root,
}) => {
  const [, code] = readFileSync("../docs/web.md", "utf8").match(/```ts\n(.*?)```/s);
  cpSync("src/boards", `${root}/boards`, { recursive: true });
  writeFileSync(`${root}/main.ts`, code);
  writeFileSync(
    `${root}/index.html`,
    '<!doctype html><meta charset="utf-8"><script type="module" src="main.ts"></script>',
  );
  await build({ root, base: "./", configFile: false, logLevel: "error" });
  await page.route("**", (route) =>
    route.fulfill({ path: route.request().url().replace(baseURL, `${root}/dist/`) }),
  );
  await page.goto("index.html");
  await groups(page).last().click();
  await cell(page, "e5").click();
  await expect(cell(page, "e5")).toHaveAccessibleName(/e5: (white|black) \d/);

  const picture = await cell(page, "a1").screenshot();
  const corner = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(image.width / 2, image.height / 6, 1, 1).data];
  }, picture.toString("base64"));
  expect(Math.min(...corner)).toBeGreaterThan(180);
});
