import { render } from "preact";
import { App } from "./app";
import { compiled, loading } from "./engine/connection";
import { openDropped, openLink } from "./open";
import { restoreGames } from "./play/games";
import { isLink } from "./state/link";
import { report } from "./state/notices";
import { isView, view, viewNames } from "./state/route";
import { startTheme } from "./state/theme";
import { isField } from "./ui/workspace";

const lastPlayed = restoreGames().catch(report);

async function followAddress(): Promise<void> {
  const fragment = location.hash.slice(1);
  const usual = (await lastPlayed) ?? "sudoku";
  if (isLink(fragment)) {
    await openLink(fragment, view.peek() ?? usual);
  }
  const name = location.hash.slice(1);
  view.value = isView(name) ? name : isLink(name) ? (view.peek() ?? usual) : usual;
}

/** Files anywhere, and a text anywhere but in a field, are for the page to open. */
function take(event: Event, data: DataTransfer | null): void {
  const text = isField(event.target) ? "" : data?.getData("text/plain");
  const input = data?.files.length ? [...data.files] : text;
  if (input) {
    event.preventDefault();
    openDropped(input);
  }
}

startTheme();
render(<App />, document.getElementById("app") ?? document.body);
view.subscribe((name) => {
  document.title = name ? `${viewNames[name]} · Gridwright` : "Gridwright";
});
addEventListener("paste", (event) => take(event, event.clipboardData));
addEventListener("drop", (event) => take(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("hashchange", () => void followAddress());
void followAddress();

addEventListener("online", () => loading.value?.retry?.());
// It waits for the engine, which it can then take from the browser's cache. Without it, all but
// use offline still works.
if ("serviceWorker" in navigator) {
  compiled
    .then(() => navigator.serviceWorker.register("./service-worker.js"))
    .catch(() => undefined);
}
