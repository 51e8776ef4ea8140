// Keeps the page for use offline. A new version waits until no tab of the old one is open.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

/** vite.config.js puts the list of the built files in its place. */
declare const builtFiles: PrecacheEntry[];

clientsClaim();
precacheAndRoute(builtFiles);
