// Serves this folder in the way that the argument names, and prints what its page logs first.
// With commands on the input, it runs them in a bare page.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const [way, executablePath, viteName] = process.argv.slice(2);
const vite = await import(viteName);
const TYPES = { ".html": "text/html", ".wasm": "application/wasm" };
const [logLevel, loopback] = ["error", { host: "127.0.0.1", port: 0 }];

const servers = {
  async bare() {
    const server = createServer(async ({ url }, response) => {
      const body = await readFile(`.${url}`).catch(() => null);
      response.writeHead(body ? 200 : 404, {
        "content-type": TYPES[extname(url)] ?? "text/javascript",
      });
      response.end(body);
    });
    await once(server.listen(loopback), "listening");
    return { httpServer: server, close: () => server.close() };
  },
  "vite-dev": async () => (await vite.createServer({ logLevel, server: loopback })).listen(),
  async "vite-build"() {
    await vite.build({ logLevel });
    return vite.preview({ logLevel, preview: loopback });
  },
};

const script = readFileSync(0, "utf8");
const server = await servers[way]();
// No name resolves, so the browser reaches nothing but this server.
const args = ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(`http://127.0.0.1:${server.httpServer.address().port}/index.html`);
  const first = (await logged).text();
  const paths = [...script.matchAll(/^records\t(.*)$/gm)].map(([, path]) => path);
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  const run = async ([commands, texts]) =>
    (await import("./driver.mjs")).drive(await import("hexad"), commands, (path) => texts[path]);
  process.stdout.write(script ? await page.evaluate(run, [script, files]) : first);
} finally {
  await browser.close();
  await server.close();
}
