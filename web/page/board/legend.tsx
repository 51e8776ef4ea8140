import type { JSX } from "preact";
import { roleNames, rolesIn, type Overlay } from "./overlay";

/** The key to the signs that are on the board. */
export function Legend({ overlay }: { overlay: Overlay }): JSX.Element | null {
  const keys = new Map<string, string>(rolesIn(overlay).map((role) => [role, roleNames[role]]));
  for (const { strong } of overlay.links ?? []) {
    keys.set(strong ? "strong" : "weak", strong ? "at least one is true" : "at most one is true");
  }
  return keys.size === 0 ? null : (
    <ul class="legend" aria-hidden="true">
      {Array.from(keys, ([sign, words]) => (
        <li key={sign}>
          <span class={`key ${sign}`} />
          {words}
        </li>
      ))}
    </ul>
  );
}
