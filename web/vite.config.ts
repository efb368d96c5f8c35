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
      workbox: {
        globPatterns: ["**/*"],
        ignoreURLParametersMatching: [/.*/],
        // Other pages may share the folder, and are none of its business.
        navigateFallback: null,
        // A new version does not wait until every tab is closed.
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
