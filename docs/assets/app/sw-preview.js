// Takes the service worker's place while an author previews the site: it removes any offline copy
// that a built site left at this address, which would hide their edits.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  const forget = async () => {
    for (const name of await caches.keys()) if (name.endsWith(registration.scope)) await caches.delete(name);
    await registration.unregister();
    for (const page of await clients.matchAll()) page.navigate(page.url.split("#")[0]);
  };
  event.waitUntil(forget());
});
