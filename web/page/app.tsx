import type { JSX } from "preact";
import { DesignView } from "./design/design-view";
import { loading } from "./engine/connection";
import { PlayView } from "./play/play-view";
import { SetView } from "./set/set-view";
import { SolveView } from "./solve/solve-view";
import { announcement, dismiss, notices } from "./state/notices";
import { view, viewNames } from "./state/route";
import { isDark, toggleTheme } from "./state/theme";
import { Button } from "./ui/button";
import { Icon } from "./ui/icon";

function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value.map((notice, index) => (
        <div key={index} class="notice">
          <Icon name="warning" />
          <p>{notice.text}</p>
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
          <Button label="Dismiss" icon="close" look="bare" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

function Loading(): JSX.Element {
  const retry = loading.value?.retry;
  return (
    <div class="live" role="status">
      {retry && (
        <div class="notice">
          <Icon name="warning" />
          <p>The solver could not be downloaded.</p>
          <Button label="Try again" onClick={retry} />
        </div>
      )}
      {loading.value && !retry && (
        <div class="activity loading">
          <span class="spinner" />
          <span>Loading the solver…</span>
        </div>
      )}
    </div>
  );
}

function Announcer(): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {announcement.value}
    </p>
  );
}

export function App(): JSX.Element {
  const current = view.value;
  const tab = current === "set" ? "design" : current;
  const tabs = Object.entries(viewNames).filter(([name]) => name !== "set");
  return (
    <>
      <header>
        <span class="brand">
          <img src="./logo.svg" alt="" width={28} height={28} />
          <span>Gridwright</span>
        </span>
        <nav aria-label="Views">
          {tabs.map(([name, label]) => (
            <a key={name} href={`#${name}`} aria-current={name === tab ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <Button
          label={isDark.value ? "Light colours" : "Dark colours"}
          icon={isDark.value ? "sun" : "moon"}
          look="bare"
          onClick={toggleTheme}
        />
      </header>
      <main>
        <Notices />
        <Loading />
        {(current === "sudoku" || current === "nonogram") && (
          <PlayView key={current} kind={current} />
        )}
        {current === "solve" && <SolveView />}
        {current === "design" && <DesignView />}
        {current === "set" && <SetView />}
        <Announcer />
      </main>
    </>
  );
}
