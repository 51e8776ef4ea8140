// The steps that tests of games share.

import { button, choose } from "./browser.js";

export async function startGame(page, kind, choices, seed) {
  await page.goto(`#${kind}`);
  await page.getByRole("grid").waitFor();
  await button(page, "New game").click();
  for (const name of choices) {
    await choose(page, name);
  }
  await page.getByLabel("Seed").fill(seed);
  await button(page, "Start").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Presses the hint's button until the game ends, and returns the titles that it showed. */
export function followHints(page) {
  return page.evaluate(async () => {
    const titles = new Set();
    const change = () =>
      new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.querySelector(".panel"), {
          subtree: true,
          childList: true,
          characterData: true,
        }),
      );
    while (document.querySelector(".advice")) {
      titles.add(document.querySelector(".advice h2")?.textContent);
      const changed = change();
      if (!document.querySelector(".activity")) {
        document.querySelector(".panel .primary").click();
      }
      await changed;
    }
    return [...titles];
  });
}
