/**
 * Keeps a copy of the site, and answers from it. Each file is checked against its digest, so a new
 * version replaces the copy whole, or not at all.
 */

import { cacheNames, clientsClaim, copyResponse } from "workbox-core";
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";

declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "message",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

// If the copy has gone and the host has another version by now, that is played but not kept.
addPlugins([
  {
    handlerDidError: async ({ request, event }) =>
      event.type === "fetch" ? fetch(request) : undefined,
  },
]);
// Links gain tracking parameters on their way, and the page reads none.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// Another app on this origin may have cleared the caches. The page asks whenever it is shown.
self.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled(SITE_FILES.map(repair)));
});

async function repair({ url, integrity }: (typeof SITE_FILES)[number]): Promise<void> {
  const [cache, key] = [await caches.open(cacheNames.precache), getCacheKeyForURL(url) ?? url];
  if (!(await cache.match(key))) {
    // A browser opens no page from a response that was redirected, but it does from a copy.
    await cache.put(key, await copyResponse(await fetch(url, { integrity, cache: "reload" })));
  }
}

// An open page asks for nothing more, so it need not hold a new version back.
self.skipWaiting();
clientsClaim();
