/** Keeps a copy of the site, and answers from it. A new version replaces it whole, or not at all. */

import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const self: { skipWaiting(): Promise<void> };

// Links gain tracking parameters on their way, and the page reads none.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// An open page asks for nothing more, so it need not hold a new version back.
self.skipWaiting();
clientsClaim();
