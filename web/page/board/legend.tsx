import type { JSX } from "preact";
import { roleNames, rolesIn, type Overlay } from "./overlay";

/** The key to the signs that are on the board. */
export function Legend({ overlay }: { overlay: Overlay }): JSX.Element | null {
  const roles = rolesIn(overlay);
  return roles.length === 0 ? null : (
    <ul class="legend" aria-hidden="true">
      {roles.map((role) => (
        <li key={role}>
          <span class={`key ${role}`} />
          {roleNames[role]}
        </li>
      ))}
    </ul>
  );
}
