import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path("page"),
  // Relative addresses let the page work from any folder of a host.
  base: "./",
  // The page uses the built module, as any other app would.
  resolve: {
    alias: [
      { find: /^gridwright$/, replacement: path("lib/index.js") },
      { find: /^gridwright\//, replacement: path("lib/") },
    ],
  },
  appType: "mpa",
  preview: { host: "127.0.0.1", port: 8080 },
  worker: { format: "es" },
  build: {
    outDir: path("dist"),
    emptyOutDir: true,
    // The first versions with light-dark() and round(), which cannot be lowered.
    target: ["chrome125", "firefox120", "safari17.5"],
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licences.md" },
  },
});
