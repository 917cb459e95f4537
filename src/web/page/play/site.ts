/** What the site can do and the single file cannot: play offline, update, and be installed. */

import { signal } from "@preact/signals";
import { unlessBlocked } from "../engine/blocked.ts";

const isSite = document.querySelector("link[rel=manifest]") !== null && isSecureContext;

export const isInstalled = matchMedia("(display-mode: standalone)").matches;
export const canBeInstalled = isSite && !isInstalled;
/** Only some browsers let a page begin its own installing. */
export const installPrompt = signal<BeforeInstallPromptEvent>();

/** Hands the site to its service worker, which keeps a copy and fetches each new version. */
export function workOffline(isOnLink: boolean): void {
  // In a sandboxed frame it is there, and reading it throws.
  const workers = isSite && unlessBlocked(() => navigator.serviceWorker);
  if (!workers) {
    return;
  }
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event;
  });
  // Where the worker is refused or the host is out of reach, the game goes on as it is.
  const lookForUpdate = (): Promise<unknown> =>
    workers
      .register("service-worker.js")
      .then((registration) => registration.update())
      // A new version makes its own copy, and would have to wait for a worker that is busy.
      .then(
        ({ installing, waiting, active }) => installing ?? waiting ?? active?.postMessage("repair"),
      )
      .catch(() => {});
  lookForUpdate();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  if (workers.controller && !isOnLink) {
    takeUpdateUntilPlayBegins();
  }
}

/** After that, a reload could cost a half-typed line, so it waits for the next launch. */
function takeUpdateUntilPlayBegins(): void {
  const play = new AbortController();
  for (const sign of ["pointerdown", "keydown", "input", "drop", "hashchange"]) {
    addEventListener(sign, () => play.abort(), { capture: true, signal: play.signal });
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), {
    signal: play.signal,
  });
}
