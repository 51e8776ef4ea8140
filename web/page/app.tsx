import type { JSX } from "preact";
import { DesignView } from "./design/design-view";
import logo from "./logo.svg?url";
import { PlayView } from "./play/play-view";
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

function Announcer(): JSX.Element {
  return (
    <p class="unseen" aria-live="polite">
      {announcement.value}
    </p>
  );
}

export function App(): JSX.Element {
  const current = view.value;
  return (
    <>
      <header>
        <span class="brand">
          <img src={logo} alt="" width={28} height={28} />
          <span>Gridwright</span>
        </span>
        <nav aria-label="Views">
          {Object.entries(viewNames).map(([name, label]) => (
            <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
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
        {(current === "sudoku" || current === "nonogram") && (
          <PlayView key={current} kind={current} />
        )}
        {current === "solve" && <SolveView />}
        {current === "design" && <DesignView />}
        <Announcer />
      </main>
    </>
  );
}
