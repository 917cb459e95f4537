/** What the site can do and the single file cannot: play offline, update, and be installed. */

import { signal } from "@preact/signals";

const isSite = document.querySelector("link[rel=manifest]") !== null && isSecureContext;

export const isInstalled = matchMedia("(display-mode: standalone)").matches;
export const canBeInstalled = isSite && !isInstalled;
/** Only some browsers let a page begin its own installing. */
export const installPrompt = signal<BeforeInstallPromptEvent>();

/** Hands the site to its service worker, which keeps a copy and fetches each new version. */
export function workOffline(isOnLink: boolean): void {
  if (!isSite || !("serviceWorker" in navigator)) {
    return;
  }
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event;
  });
  // Where the worker is refused or the host is out of reach, the game goes on as it is.
  const lookForUpdate = (): Promise<unknown> =>
    navigator.serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => {});
  lookForUpdate();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  if (navigator.serviceWorker.controller && !isOnLink) {
    takeUpdateUntilPlayBegins();
  }
}

/** After that, a reload could cost a lesson or a half-typed line, so it waits for the next launch. */
function takeUpdateUntilPlayBegins(): void {
  const play = new AbortController();
  for (const sign of ["pointerdown", "keydown", "input", "drop", "hashchange"]) {
    addEventListener(sign, () => play.abort(), { capture: true, signal: play.signal });
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), {
    signal: play.signal,
  });
}
