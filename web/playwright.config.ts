import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// Every test finds the built page in a subfolder.
const [PORT, FOLDER] = [4179, "/games/hexad/"];
const url = `http://127.0.0.1:${PORT}${FOLDER}`;

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${FOLDER}`,
    url,
  },
  use: {
    baseURL: url,
    locale: "en",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      // No name resolves, so the browser reaches nothing but this server.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"],
    },
  },
});
