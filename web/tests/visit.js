// What every test of the page shares: a fresh profile, and the checks that must always hold.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { startSite } from "./browser.js";

export const site = await startSite();
after(() => site.close());

/** Fails on a console error, an uncaught exception, or a request to another host. */
export function pageTest(name, options, body) {
  test(name, async () => {
    const context = await site.browser.newContext({
      baseURL: site.url,
      reducedMotion: "reduce",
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
      assert.deepEqual(faults, []);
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

/** Sends a paste or a drop to the page. `input` is a text, or a file's name, type and bytes. */
export async function hand(page, how, input) {
  await page.getByRole("grid").waitFor();
  await page.evaluate(
    ([how, input]) => {
      const data = new DataTransfer();
      if (typeof input === "string") {
        data.setData("text/plain", input);
      } else {
        data.items.add(new File([Uint8Array.from(input.bytes)], input.name, { type: input.type }));
      }
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, typeof input === "string" ? input : { ...input, bytes: [...input.bytes] }],
  );
}

export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}
