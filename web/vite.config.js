import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Tells the service worker what to keep. The name of an asset changes with its content. */
function listBuiltFiles() {
  const worker = path("dist/service-worker.js");
  const hashOf = (url) =>
    createHash("sha1")
      .update(readFileSync(path(`dist/${url}`)))
      .digest("hex");
  const files = [
    ...["index.html", ...readdirSync(path("page/public"))].map((url) => ({
      url,
      revision: hashOf(url),
    })),
    ...readdirSync(path("dist/assets")).map((name) => ({ url: `assets/${name}`, revision: null })),
  ];
  writeFileSync(worker, readFileSync(worker, "utf8").replace("builtFiles", JSON.stringify(files)));
}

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
  plugins: [{ name: "built-files", writeBundle: listBuiltFiles }],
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
    rolldownOptions: {
      input: { index: path("page/index.html"), "service-worker": path("page/service-worker.ts") },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
      },
    },
    license: { fileName: "licences.md" },
  },
});
