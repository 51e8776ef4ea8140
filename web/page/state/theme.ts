import { signal } from "@preact/signals";
import * as v from "valibot";
import { load, remove, save } from "./store";

const system = matchMedia("(prefers-color-scheme: dark)");
const record = v.object({ dark: v.boolean() });

export const isDark = signal(system.matches);

function apply(chosen = load("theme", record, "The choice of colours")?.dark): void {
  isDark.value = chosen ?? system.matches;
  document.documentElement.style.colorScheme = isDark.value ? "dark" : "light";
}

/** Choosing what the system has means following it again. */
export function toggleTheme(): void {
  const dark = !isDark.value;
  if (dark === system.matches) {
    remove("theme");
  } else {
    save("theme", { dark });
  }
  apply(dark);
}

export function startTheme(): void {
  apply();
  system.addEventListener("change", () => {
    apply();
  });
}
