import { render } from "preact";
import { App } from "./app";
import { openDropped, openLink } from "./open";
import { restoreGames } from "./play/games";
import { isLink } from "./state/link";
import { report } from "./state/notices";
import { isView, view, viewNames, type View } from "./state/route";
import { startTheme } from "./state/theme";
import { isField } from "./ui/workspace";

async function followAddress(usual: View): Promise<void> {
  const fragment = location.hash.slice(1);
  if (isLink(fragment)) {
    // Or going back, or a reload, would open the puzzle again.
    history.replaceState(null, "", `#${view.peek() ?? usual}`);
    await openLink(fragment);
  }
  const name = location.hash.slice(1);
  view.value = isView(name) ? name : usual;
}

/** A file anywhere, and a text anywhere but in a field, is for the page to open. */
function take(event: Event, data: DataTransfer | null): void {
  const text = isField(event.target) ? "" : data?.getData("text/plain");
  const input = data?.files[0] ?? text;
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

restoreGames()
  .then((latest = "sudoku") => {
    addEventListener("hashchange", () => void followAddress(latest));
    return followAddress(latest);
  })
  .catch(report);
