// Three ways to use the page. Each can choose a thing, and all but the keyboard can drag.

import { button, cell, groups } from "./support";

async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const mouse = (page) => ({
  choose: (locator) => locator.click(),
  async drag(source, target) {
    const [from, to] = [await middle(source), await middle(target)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
});

export const touch = (page) => ({
  choose: (locator) => locator.tap(),
  // Or the browser may take a move's first tap for the second half of a double tap.
  rest: () => page.waitForTimeout(450),
  async drag(source, target) {
    const [from, to] = [await middle(source), await middle(target)];
    const screen = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", from);
    await send("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await send("touchMove", to);
    // A finger that lifts while it moves starts a fling, and the next tap only ends that.
    await page.waitForTimeout(150);
    await send("touchEnd");
    await screen.detach();
  },
});

/** The next key on the way from the focus to an element. */
function keyTowards(target) {
  const focus = document.activeElement;
  if (focus === target) return null;
  const [from, to] = [focus.dataset.cell, target.dataset.cell];
  if (from && to) {
    const [ranks, files] = [to.slice(1) - from.slice(1), to.charCodeAt(0) - from.charCodeAt(0)];
    if (ranks) return ranks > 0 ? "ArrowUp" : "ArrowDown";
    return files > 0 ? "ArrowRight" : "ArrowLeft";
  }
  const isAhead = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (focus.type === "radio" && target.type === "radio")
    return isAhead ? "ArrowRight" : "ArrowLeft";
  return isAhead ? "Tab" : "Shift+Tab";
}

export const keyboard = (page) => ({
  async choose(locator) {
    for (let presses = 0; presses < 60; presses++) {
      const key = await locator.evaluate(keyTowards);
      await page.keyboard.press(key ?? "Space");
      if (!key) return;
    }
    throw new Error(`the keyboard does not reach ${locator}`);
  },
});

async function layLine(page, hand, game, move, drags) {
  const [group, first] = [groups(page).nth(game.groupOf(move)), cell(page, move.source)];
  const isDrawn = drags && move.dice.length > 1 && game.ply % 4 === 2;
  if (drags && !isDrawn) await hand.drag(group, first);
  else await hand.choose(group);
  if (isDrawn) await hand.drag(first, cell(page, move.target));
  else if (!drags) await hand.choose(first);
  if (move.dice.length === 1) return;

  const name = move.cells.map((at, index) => `${move.dice[index]} on ${at}`).join(", ");
  const order = page.getByRole("radio", { name, exact: true });
  await button(page, "Lay").waitFor();
  for (let turns = 0; turns < 12 && (await order.count()) === 0; turns++) {
    await hand.choose(page.locator(".turn"));
  }
  await hand.choose(order);
  await hand.choose(button(page, "Lay"));
}

/** Makes a move of `game` on the page, as a person would. Every other one is dragged. */
export async function makeMove(page, hand, game, move) {
  await hand.rest?.();
  const drags = "drag" in hand && game.ply % 2 === 0;
  if (move.kind === "pass") return hand.choose(button(page, "Pass"));
  if (move.kind === "lay") return layLine(page, hand, game, move, drags);
  if (move.kind === "place") return hand.choose(cell(page, move.target));

  const [source, target] = [cell(page, move.source), cell(page, move.target)];
  if (drags) await hand.drag(source, target);
  else for (const square of [source, target]) await hand.choose(square);
  if (game.towers[move.source].discs.length > 1) {
    await hand.choose(page.locator(".split").nth(move.discs - 1));
  }
}
