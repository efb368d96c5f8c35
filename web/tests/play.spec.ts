import { Game, games, options } from "hexad";
import { keyboard, makeMove, mouse, touch } from "./hands";
import {
  begin,
  button,
  cell,
  cellsThatAre,
  DEAL,
  DESKTOP,
  expect,
  gameOf,
  groups,
  headline,
  newGame,
  PHONE,
  played,
  saved,
  sheet,
  test,
  visit,
} from "./support";

for (const [handOf, device, seed] of [
  [mouse, DESKTOP, 1],
  [touch, PHONE, 2],
  [keyboard, DESKTOP, 3],
]) {
  test.describe(`by ${handOf.name}`, () => {
    test.use(device);
    for (const rules of games()) {
      test(`a whole game of ${rules}`, async ({ page }) => {
        const whole = played(rules, seed);
        const game = new Game(rules, { seed });
        await visit(page, game);
        for (const move of whole.history) {
          await makeMove(page, handOf(page), game, move);
          game.play(move);
          await expect(sheet(page).last()).toContainText(` ${move}`);
        }
        await expect(headline(page)).toHaveText(new RegExp(`${whole.outcome.winner} wins`, "i"));
        expect((await saved(page)).game.equals(whole)).toBe(true);
      });
    }
  });
}

test("a visitor's first tap is a move, and the computer answers it", async ({ page }) => {
  await page.goto("./");
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(2);
  await expect(headline(page)).toHaveText("Your turn");
});

test("a whole game against the computer, by its own hints", async ({ page }) => {
  await page.goto("./");
  await newGame(page, "Hatszög", "Computer", "1", "Black", "Usual");
  await begin(page);
  for (;;) {
    await expect(headline(page)).toHaveText(/Your turn|wins|draw/);
    if ((await headline(page).innerText()) !== "Your turn") break;
    const plies = await sheet(page).count();
    if ((await button(page, "Pass").count()) === 0) await button(page, "Hint").click();
    await page.locator(".bar .main").click();
    await sheet(page).nth(plies).waitFor();
  }
  expect((await saved(page)).game.outcome).not.toBeNull();
});

test("exactly the legal targets are lit", async ({ page }) => {
  await visit(page, gameOf("sixmaking", "2,w,2/5/b,1,wb,w,b/5/w,4 w"));
  await cell(page, "c3").click();
  expect(await cellsThatAre(page, "legal target")).toEqual(["a3", "c5", "d3"]);
  await expect(page.locator(".ring")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(page.locator(".ring")).toHaveCount(0);

  await visit(page, gameOf("hatszog", DEAL, "d5-g5:6153"));
  await groups(page).last().click();
  await expect(page.locator(".bar")).toContainText("fits nowhere");
  await groups(page).nth(5).click();
  expect(await cellsThatAre(page, "legal target")).toContain("c5");
});

test("a move is animated, unless the visitor would rather not", async ({ page }) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await visit(page, gameOf("hatszog", DEAL, "d5-g5:6153"));
  await page.addStyleTag({ content: ".landing { animation-play-state: paused !important }" });
  for (const [reducedMotion, count] of [
    ["reduce", 0],
    ["no-preference", 4],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await button(page, "Undo").click();
    await button(page, "Redo").click();
    expect(await animations()).toBe(count);
  }
});

const TOWERS = () => gameOf("sixmaking", "2,w,2/5/b,1,wb,w,b/5/w,4 w");
const REFUSALS = [
  [
    TOWERS,
    ["c3", "e3"],
    ["d3"],
    "The tower on d3 is in the way.",
    "A pilha em d3 está no caminho.",
  ],
  [TOWERS, ["c3", "a1"], ["a1", "c3"], "moves as a rook", "anda como torre"],
  [TOWERS, ["c3", "c4"], ["c4"], "c4 is empty", "A casa c4 está vazia"],
  [
    () => gameOf("sixmaking", "5/5/ww,2,b,1/5/5 w", "a3-d3:1"),
    ["d3", "a3", ".split.unfit"],
    ["a3", "d3"],
    "ko rule",
    "regra do ko",
  ],
  [
    () => gameOf("hatszog", DEAL),
    [".group:last-child", "a1"],
    ["e5"],
    "cover the centre, e5",
    "cobrir o centro, e5",
  ],
  [
    () => gameOf("hatszog", DEAL, "d5-g5:6153"),
    [".group:last-child", "c5"],
    ["c5", "d5"],
    "the 4 on c5 would touch the 6 on d5",
    "o 4 em c5 tocaria o 6 em d5",
  ],
  [
    () => gameOf("hatszog", DEAL, "d5-g5:6153"),
    [".group:last-child", "a1"],
    ["a1"],
    "must touch a die",
    "deve tocar um dado",
  ],
];
for (const [game, taps, faults, english, portuguese] of REFUSALS) {
  test(`a refusal lights its cells and says "${english}"`, async ({ page }) => {
    await visit(page, game());
    for (const tap of taps)
      await (tap[0] === "." ? page.locator(`button${tap}`) : cell(page, tap)).click();
    expect(await cellsThatAre(page, "at fault")).toEqual(faults);
    await expect(page.locator(".fault")).toHaveCount(faults.length);
    await expect(page.locator(".refusal")).toContainText(english);
    await page.getByLabel("Language").selectOption("pt");
    await expect(page.locator(".refusal")).toContainText(portuguese);
    await expect(sheet(page)).toHaveCount(game().ply);
  });
}

test("each result is explained with its figures", async ({ page }) => {
  const stuck = (rules, hands) =>
    gameOf(rules, `5/6/7/8/3,w5,w6,4/8/7/6/5 w ${hands}`, "pass", "pass");
  for (const [game, result, why] of [
    [stuck("hatszog", "12 4"), "White wins", "3 against 4"],
    [stuck("hatszog:komi=2", "12 4"), "Black wins", "4 against 5 (3 + 2 komi)"],
    [stuck("hatszog:komi=1", "12 4"), "Black wins", "equal, 4 and 4 (3 + 1 komi), so fewer dice"],
    [stuck("hatszog", "13 4"), "Black wins", "fewer dice win: 1 against 2"],
    [stuck("hatszog", "14 23"), "White wins", "the other lacks: 1, 4 against 2, 3"],
    [stuck("hatszog", "14 14"), "It is a draw", "equal, 5 and 5"],
    [
      gameOf("sixmaking", "5/5/wb,2,wwww,1/5/5 w", "a3-d3:2"),
      "Black wins",
      "Black has its top disc",
    ],
    [gameOf("sixmaking:max_plies=1", undefined, "c3"), "It is a draw", "limit of moves"],
  ]) {
    await visit(page, game);
    await expect(headline(page)).toHaveText(result);
    await expect(page.locator(".status")).toContainText(why);
  }
});

for (const [name, title] of [
  ["sixmaking", "Six MaKING"],
  ["hatszog", "Hatszög"],
]) {
  test(`every option of ${name} can be set, and is then played`, async ({ page }) => {
    await page.goto("./");
    await newGame(page, title, "A friend at this screen");
    await page.getByText("Options").click();
    const chosen = options(name).map(({ range, choices }) => range?.max ?? choices.at(-1));
    for (const [index, { key, range }] of options(name).entries()) {
      const field = page.locator(`.option [name=${key}]`);
      await (range ? field.fill(`${chosen[index]}`) : field.selectOption(`${chosen[index]}`));
    }
    await begin(page);
    const { game } = await saved(page);
    expect(game.options.map(({ value }) => value)).toEqual(chosen);
    const move = game.legalMoves().at(-1);
    await makeMove(page, keyboard(page), game, move);
    await expect(sheet(page)).toContainText([` ${move}`]);
  });

  test(`an even start of ${name} cannot be taken back`, async ({ page }) => {
    await page.goto("./");
    await newGame(page, title, "A friend at this screen", "Even");
    if (name === "hatszog") {
      // The deal is random, and on the standard board an unlucky one takes seconds to prove.
      await page.getByText("Options").click();
      await page.locator(".option [name=side]").selectOption("4");
    }
    await begin(page);
    await expect(page.locator(".status")).toContainText("By lot");
    await expect(button(page, "Undo")).toBeDisabled();
  });
}

test("dice from a real table are taken once all are there", async ({ page }) => {
  await page.goto("./");
  await newGame(page, "Hatszög", "A friend at this screen", "Real dice", "Black");
  const fields = await page.locator(".hand input").all();
  const typed = DEAL.split(" w ")[1].split(/[ ,]/);
  await fields[0].focus();
  await page.keyboard.type(typed.join(""));
  for (const name of ["Usual", "Real dice"]) await page.getByRole("radio", { name }).check();
  for (const wrong of ["135", "1357", ""]) {
    await fields[0].fill(wrong);
    await button(page, "Play").click();
    await expect(fields[0]).toBeFocused();
  }
  await fields[0].fill("6, 5 3 1");
  await begin(page);
  expect((await saved(page)).game.position).toBe(`${DEAL.replace("w", "b")} 0`);
  await newGame(page, "Real dice");
  await expect(fields[15]).toHaveValue("4");
});

test("a double click does not act for the next player", async ({ page }) => {
  await visit(page, gameOf("hatszog", "5/6/7/8/3,w5,w6,4/8/7/6/5 w 12 4"));
  await button(page, "Pass").dblclick();
  await expect(sheet(page)).toHaveText(["1. pass"]);
});

test("Arrange goes through every order of a line", async ({ page }) => {
  await visit(page, gameOf("hatszog", DEAL));
  await groups(page).nth(1).click();
  await cell(page, "e5").click();
  const seen = new Set();
  for (let presses = 0; presses < 6; presses++) {
    await page.getByRole("button", { name: "Arrange" }).click();
    seen.add(await page.locator(".prompt").textContent());
  }
  expect(seen.size).toBe(6);
});

test("Turn keeps the order that was chosen", async ({ page }) => {
  await visit(page, gameOf("hatszog", DEAL));
  await groups(page).first().click();
  await cell(page, "e5").click();
  await page.getByRole("radio", { name: /^3 .* 1 .* 6 .* 5 / }).check();
  for (let turns = 0; turns < 12; turns++) {
    await page.locator(".turn").click();
    await expect(page.locator(".prompt")).toHaveText(/^(3 .* 1 .* 6 .* 5|5 .* 6 .* 1 .* 3) /);
  }
});

test("a drawn line that mismatches shows its dice", async ({ page }) => {
  await visit(page, gameOf("hatszog", DEAL, "d5-g5:6153"));
  await groups(page).nth(3).click();
  await mouse(page).drag(cell(page, "b5"), cell(page, "c5"));
  await expect(page.locator(".refusal")).toContainText("must match");
  await expect(page.locator(".draft")).toHaveCount(2);
});

test("after a tower that reaches nothing, another can be picked, and split by keys", async ({
  page,
}) => {
  await visit(page, TOWERS());
  for (const square of ["a1", "c3"]) await cell(page, square).click();
  await cell(page, "d3").press("Enter");
  await page.keyboard.press("Enter");
  await expect(sheet(page)).toHaveCount(0);
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(sheet(page)).toHaveText(["1. c3-d3:1"]);
});

test("an empty reserve and an empty hand have their own prompts", async ({ page }) => {
  await visit(page, gameOf("sixmaking", "wwww,wwww,wwww,wwww,1/b,b,b,b,1/5/5/5 w"));
  await expect(page.locator(".prompt")).toContainText("reserve is empty");
  await visit(page, gameOf("hatszog", "5/6/7/8/9/8/7/6/5 w 1 1,2", "e5:1", "e6:1"));
  await expect(page.locator(".prompt")).toContainText("laid all your dice");
});

test("the form keeps its options, and names a bad one in the page's language", async ({ page }) => {
  const option = (key) => page.locator(`.option [name=${key}]`);
  await page.goto("./");
  await newGame(page, "Hatszög");
  await expect(page.getByRole("radio", { name: "Even" })).toBeChecked();
  await page.getByText("Options").click();
  await option("side").selectOption("4");
  await option("first").selectOption("white");
  await option("komi").fill("600");
  for (const name of ["Six MaKING", "Hatszög"]) await page.getByRole("radio", { name }).check();
  await button(page, "Play").click();
  await expect(page.locator("form [role=alert]")).toContainText("from -99 to 99");
  // The seed is random. An even start would need Black to keep 96 pips on 17 dice.
  await option("komi").fill("99");
  await button(page, "Play").click();
  await expect(page.locator("form [role=alert]")).toContainText("No even start was found");
  await page.getByRole("radio", { name: "Usual" }).check();
  await begin(page);
  expect((await saved(page)).game.rules).toBe("hatszog:side=4,first=white,komi=99");
});

test("the form is closed to changes while an even start is drawn, which can be cancelled", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.goto("./");
  await newGame(page, "Hatszög");
  await button(page, "Play").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Usual" })).toBeDisabled();
  await button(page, "Cancel").click();
  await expect(page.getByRole("radio", { name: "Usual" })).toBeEnabled();
});

test("the list numbers moves as a record does, also when Black starts", async ({ page }) => {
  await visit(page, gameOf("sixmaking", "5/5/5/5/5 b", "a1", "b2", "c3"));
  await expect(sheet(page)).toHaveText(["1… a1", "2. b2", "2… c3"]);
  const [black, white] = [
    await sheet(page).first().boundingBox(),
    await sheet(page).nth(1).boundingBox(),
  ];
  expect(black.x).toBeGreaterThan(white.x);
});
