// What a release has promised: the module's names, its example, and the size of the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import * as gridwright from "gridwright";
import ts from "typescript";
import { fixture } from "./command.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Each export of the declarations, each property that it declares, and each word of a union. */
function declaredNames() {
  const entry = path("../lib/index.d.ts");
  const program = ts.createProgram([entry], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)),
  );
  return exports.flatMap((symbol) => {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const parts = type.isUnion()
      ? type.types.filter((part) => part.isStringLiteral()).map(({ value }) => value)
      : type.getProperties().map(({ name }) => name);
    return [symbol.name, ...parts.map((part) => `${symbol.name}.${part}`)];
  });
}

test("the module declares the recorded names, no fewer and no more", () => {
  const recorded = fixture("surface.txt")
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [name, ...parts] = line.split(" ");
      return [name, ...parts.map((part) => `${name}.${part}`)];
    });
  const declared = declaredNames();
  assert.deepEqual(
    recorded.filter((name) => !declared.includes(name)),
    [],
    "take them out of surface.txt, and give the upgrade step in the changelog",
  );
  assert.deepEqual(
    declared.filter((name) => !recorded.includes(name)),
    [],
    "add them to surface.txt",
  );
});

test("the module has what it declares", async () => {
  const loaded = await gridwright.load();
  const names = Object.entries({
    Gridwright: loaded,
    SudokuApi: loaded.sudoku,
    NonogramApi: loaded.nonogram,
  }).flatMap(([type, object]) => Object.keys(object).map((key) => `${type}.${key}`));
  assert.deepEqual(
    names.sort(),
    declaredNames()
      .filter((name) => /^(Gridwright|\w+Api)\./.test(name))
      .sort(),
  );
  assert.deepEqual(Object.keys(gridwright), ["GridwrightError", "load"]);
});

test("the declared levels are the library's", async () => {
  const { sudoku, nonogram } = await gridwright.load();
  for (const [type, api] of Object.entries({ SudokuLevel: sudoku, NonogramLevel: nonogram })) {
    const declared = declaredNames().filter((name) => name.startsWith(`${type}.`));
    assert.deepEqual(
      declared.sort(),
      api
        .names()
        .levels.map((name) => `${type}.${name}`)
        .sort(),
    );
  }
});

test("the declared ladders are the library's", async () => {
  const { sudoku } = await gridwright.load();
  assert.deepEqual(
    declaredNames().filter((name) => name.startsWith("Ladder.")),
    sudoku.names().ladders.map((name) => `Ladder.${name}`),
  );
});

test("the example in the manual runs", () => {
  const [, input] = /```js\n([^]*?)```/.exec(readFileSync(path("../../docs/web.md"), "utf8"));
  execFileSync(process.execPath, ["--input-type=module"], { input, cwd: path(".") });
});

test("the npm package solves each kind of puzzle outside the checkout", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "gridwright-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const npm = (...words) => execFileSync("npm", ["--offline", "--silent", ...words], { cwd });
  npm("install", "--prefix", ".", `./${npm("pack", path(".."))}`.trim());
  const input = `
    const { sudoku, nonogram } = await (await import("gridwright")).load();
    const [killer] = sudoku.generate(1, { size: 6, rules: ["killer"] });
    console.log(sudoku.solve("1.3434122143432.").solution, sudoku.solve(killer).status,
      nonogram.solve("2x2:2/1/2/1").solution.join("/"));`;
  const output = execFileSync(process.execPath, ["--input-type=module"], { input, cwd });
  assert.equal(String(output), "1234341221434321 unique ##/#.\n");
});

test("the whole page is under 1 MB with Brotli", () => {
  const sizes = readdirSync(path("../dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name)))
    .map((bytes) => brotliCompressSync(bytes).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1e6);
});
