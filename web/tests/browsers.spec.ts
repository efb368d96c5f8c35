// Playwright cannot drive Debian's Firefox or WebKit, so each has a few lines of its own.

import { execSync, spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { GameRecord } from "hexad";
import puppeteer from "puppeteer-core";
import { gameOf, linkTo, played } from "./support";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execSync("command -v firefox-esr").toString().trim(),
    // No name resolves, so the browser reaches nothing but the page's server.
    extraPrefsFirefox: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 1280, height: 800 },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function webkit() {
  const PORT = 4180;
  const words = ["-a", "WebKitWebDriver", `--port=${PORT}`, "--host=127.0.0.1"];
  const driver = spawn("xvfb-run", words, { detached: true, stdio: "ignore" });
  const post = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error} ${value.message}`);
    return value;
  };
  let session = "";
  await expect(async () => {
    session = `/${(await post("", { capabilities: {} })).sessionId}`;
  }).toPass({ timeout: 60_000 });
  return {
    visit: (url) => post(`${session}/url`, { url }),
    async click(value) {
      const found = await post(`${session}/element`, { using: "css selector", value });
      await post(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    evaluate: (expression) =>
      post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async close() {
      await post(session, undefined, "DELETE");
      process.kill(-driver.pid);
    },
  };
}

for (const launch of [firefox, webkit]) {
  test(`whole games in ${launch.name}`, async ({ baseURL }) => {
    const browser = await launch();
    const count = (selector) => browser.evaluate(`document.querySelectorAll("${selector}").length`);
    const until = (selector, expected) => expect.poll(() => count(selector)).toBe(expected);
    const open = async (game) => {
      await browser.visit(new URL(linkTo(new GameRecord(game)), baseURL).href);
      await until(`.hexad-board.${game.name}`, 1);
    };
    try {
      const towers = gameOf("sixmaking");
      await open(towers);
      for (const move of played("sixmaking", 2, 999, 2).history) {
        for (const square of move.cells) await browser.click(`[data-cell=${square}]`);
        if (await count(".split")) await browser.click(`.split:nth-of-type(${move.discs})`);
        towers.play(move);
        await until(".moves li", towers.ply);
      }
      await until(".status.over", 1);

      // Each move is a hint, which comes from the worker.
      await open(played("hatszog:side=4", 1, 0));
      for (let plies = 1; (await count(".status.over")) === 0; plies++) {
        if ((await count(".bar .main")) === 0)
          await browser.click(".play > .actions :nth-child(3 of button)");
        await until(".bar .main", 1);
        await browser.click(".bar .main");
        await until(".moves li", plies);
      }
    } finally {
      await browser.close();
    }
  });
}
