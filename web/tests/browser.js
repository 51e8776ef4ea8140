// The built page on loopback, in Chromium.

import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The whole browser also builds a window for each test, which costs more than most tests do. */
function findBrowser() {
  const folders = process.env.PATH.split(delimiter);
  return ["chromium-headless-shell", "chromium"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(isProgram);
}

export function serve() {
  return preview({
    configFile: fileURLToPath(new URL("../vite.config.js", import.meta.url)),
    preview: { port: 0 },
    logLevel: "silent",
  });
}

export async function startSite() {
  const server = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? findBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    browser,
    url: server.resolvedUrls.local[0],
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
/** Both count from 1. */
export const cell = (page, row, column) => page.locator(`#r${row}c${column}`);

export async function centreOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to, options) {
  await page.mouse.move(...(await centreOf(page, ...from)));
  await page.mouse.down(options);
  await page.mouse.move(...(await centreOf(page, ...to)), { steps: 3 });
  await page.mouse.up(options);
}

/** A tap's click comes later than the touch, and the browser may drop it, so this waits for it. */
export async function tap(locator) {
  const page = locator.page();
  await page.evaluate(() => {
    window.wasClicked = false;
    addEventListener("click", () => (window.wasClicked = true), { capture: true, once: true });
  });
  await locator.tap();
  await page.waitForFunction(() => window.wasClicked);
}

/** Puts records in the page's storage before its first load. */
export function storage(url, records) {
  const localStorage = Object.entries(records).map(([key, record]) => ({
    name: `gridwright/${key}`,
    value: typeof record === "string" ? record : JSON.stringify(record),
  }));
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  };
}

/** Each frame is a list of the fingers' places. They are lifted at the end, unless `hold`. */
export async function touch(page, frames, { hold = false } = {}) {
  const session = await page.context().newCDPSession(page);
  const send = (type, fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  for (const [index, fingers] of frames.entries()) {
    await send(index === 0 ? "touchStart" : "touchMove", fingers);
  }
  const lift = () => send("touchEnd", []);
  return hold ? lift : lift();
}
