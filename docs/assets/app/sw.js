// The service worker. The build puts APP and FILES (the release, with checksums) above this line.
// A release installs only if every file arrives intact, and waits until the user asks for it or closes the site.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

const asFolder = ({ url }) => [new URL(url.pathname.replace(/index\.html$/, ""), url)];
// A host adds a folder's last slash by a redirect, and offline there is no host.
const folders = new Set(FILES.map(({ url }) => new URL(url, location.href).pathname));
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.mode !== "navigate" || !folders.has(`${url.pathname}/`)) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url));
});
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./], urlManipulation: asFolder });
clientsClaim();
addEventListener("message", ({ data }) => data === "update" && skipWaiting());

// The new release cannot use the old one's snapshot, unless their scripts are the same.
addEventListener("activate", (event) => {
  const forget = async () => {
    const snapshots = await caches.open(`elo-snapshot-${new URL(registration.scope).pathname}`);
    for (const request of await snapshots.keys()) if (!request.url.includes(APP)) await snapshots.delete(request);
  };
  event.waitUntil(forget());
});
