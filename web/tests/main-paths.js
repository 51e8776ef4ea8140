/**
 * Runs in the page, so that any browser's driver can take it. It plays a Sudoku, a killer and a
 * nonogram to their ends, solves, sets and prints, and returns what it saw.
 */
export async function mainPaths(puzzle) {
  const until = async (find) => {
    for (const end = Date.now() + 60_000; Date.now() < end;) {
      const found = find();
      if (found) {
        return found;
      }
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    throw new Error(`${find} stayed false at: ${document.body.innerText}`);
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const withText = (selector, text) =>
    until(() => all(selector).find(({ textContent }) => textContent.trim().startsWith(text)));
  const press = async (text) => {
    (await withText("button, label, a", text)).click();
    await new Promise((resolve) => setTimeout(resolve));
  };
  const seen = {};
  const playOut = async (kind, ...choices) => {
    await press(kind);
    await until(() => all(`.board.${kind.toLowerCase()}`)[0]);
    for (const text of ["New game", ...choices, "Start"]) {
      await press(text);
    }
    await until(() => all("dialog").length === 0);
    const { width, height } = all(".cell")[0].getBoundingClientRect();
    await until(() => {
      if (all(".activity").length === 0) {
        all(".tray .primary")[0]?.click();
      }
      return all("h2").some(({ textContent }) => textContent === "Solved!");
    });
    return [all("h1")[0].textContent, width === height && width > 20];
  };
  seen.sudoku = await playOut("Sudoku", "6×6");
  seen.killer = await playOut("Sudoku", "Killer");
  seen.backdrop = all(".backdrop img")[0].naturalWidth > 0;
  seen.nonogram = await playOut("Nonogram", "5×5");

  await press("Solve");
  await withText("h1", "Solve a puzzle");
  for (const key of puzzle) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await withText("dt", "Level");
  await press("Solution");
  seen.solution = all(".cell")
    .map(({ textContent }) => textContent)
    .join("");

  await press("Edit it");
  seen.setting = Boolean(await withText("h2", "One solution, and"));
  seen.offline = Boolean(await until(() => navigator.serviceWorker.controller));

  await press("Share");
  await until(() => all(".preview img")[0]);
  const printing = new Promise((resolve) => (window.print = resolve));
  await press("Print");
  await printing;
  seen.sheet = all(".sheet")[0].naturalWidth > 0;

  return seen;
}
