import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses work from any folder.
  base: "./",
  build: { outDir: "../dist/web", emptyOutDir: true, license: { fileName: "licences.txt" } },
  plugins: [
    // A service worker keeps every file, so that the page and its engine work offline.
    VitePWA({
      manifest: false,
      injectRegister: "script-defer",
      workbox: { globPatterns: ["**/*"], clientsClaim: true },
    }),
  ],
});
