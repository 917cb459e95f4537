import { effect } from "@preact/signals";
import { theme } from "./preferences.ts";

/** The top of the sky in theme.css, for the browser's own bar to match. */
const SKY = { light: "#cdeefc", dark: "#14122b" };

export function followTheme(): void {
  const night = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const automatic = night.matches ? "dark" : "light";
    const sky = SKY[theme.value === "automatic" ? automatic : theme.value];
    document.documentElement.dataset.theme = theme.value;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  };
  effect(apply);
  night.addEventListener("change", apply);
}
