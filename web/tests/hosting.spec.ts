import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { preview } from "vite";
import { cell, sheet } from "./support";

test("the page leaves its neighbours alone, and a new version arrives with the game", async ({
  page,
}, { outputDir: folder }) => {
  const edit = (name, from, to) =>
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, "utf8").replace(from, to));
  cpSync("../dist/web", folder, { recursive: true });
  writeFileSync(`${folder}/blog.html`, "<title>My blog</title>");
  const loopback = { host: "127.0.0.1", port: 0 };
  const server = await preview({ configFile: false, build: { outDir: folder }, preview: loopback });
  const [url] = server.resolvedUrls.local;

  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await cell(page, "c3").click();
  await expect(sheet(page)).toHaveCount(2);
  await page.goto(`${url}blog.html`);
  await expect(page).toHaveTitle("My blog");
  await page.goto(url);

  edit("index.html", "<title>", "<title>Newer ");
  edit("sw.js", /(?<="index.html",revision:")/, "newer");
  await page.reload();
  await expect(page).toHaveTitle(/^Newer/);
  await expect(sheet(page)).toHaveCount(2);
  await server.close();
});
