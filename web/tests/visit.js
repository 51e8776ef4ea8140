// What every test of the page shares: a fresh profile, and the checks that must always hold.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { button, startSite } from "./browser.js";

export const site = await startSite();
after(() => site.close());

/** Fails on a console error that is not `expected`, an uncaught exception, or a request to another host. */
export function pageTest(name, { expected, ...options }, body) {
  test(name, async () => {
    const context = await site.browser.newContext({
      baseURL: site.url,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (event) => faults.push(String(event.error())));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(site.url)
      ) {
        faults.push(`request to ${request.url()}`);
      }
    });
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual(
        faults.filter((fault) => !expected?.test(fault)),
        [],
      );
    }
  });
}

/** Also fails if the page is wider than its window. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
  }
  const findings = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(findings, []);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
}

/** The board as a screen reader has it, in the module's spelling, with `/` between rows. */
export function boardOn(page) {
  return page.getByRole("grid").evaluate((grid) => {
    const symbols = { blank: ".", empty: ".", undecided: "?", filled: "#" };
    const symbolOf = ({ ariaLabel }) => {
      const state = /: ([^,]+)/.exec(ariaLabel)[1];
      return symbols[state] ?? state.replace(/^colour (.)$/, (_, letter) => letter.toLowerCase());
    };
    return Array.from(grid.children, (row) => Array.from(row.children, symbolOf).join("")).join(
      "/",
    );
  });
}

export const digitsOn = async (page) => (await boardOn(page)).replaceAll("/", "");

/** Sends a paste or a drop to the page: a text, or files, each as its name, type and bytes. */
export async function hand(page, how, ...inputs) {
  await page.getByRole("grid").waitFor();
  await page.evaluate(
    ([how, inputs]) => {
      const data = new DataTransfer();
      for (const input of inputs) {
        if (typeof input === "string") {
          data.setData("text/plain", input);
        } else {
          const { bytes, name, type } = input;
          data.items.add(new File([Uint8Array.from(bytes)], name, { type }));
        }
      }
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, inputs.map((input) => (input.bytes ? { ...input, bytes: [...input.bytes] } : input))],
  );
}

/** A picture of a T, as a file for `hand`. */
export async function pictureFile(page, name) {
  const bytes = await page.evaluate(async () => {
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.fillRect(50, 50, 100, 20);
    pen.fillRect(90, 50, 20, 100);
    return [...new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer())];
  });
  return { name, type: "image/png", bytes };
}

/** The name and the text of the file that a button gives. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}
