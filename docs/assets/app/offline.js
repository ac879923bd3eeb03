// Keeps the whole site on the device, and offers a new release once all of it has arrived.

const show = (selector) => (document.querySelector(selector).hidden = false);

// Other scripts add to `detail` what must finish first.
async function reload() {
  const pending = [];
  dispatchEvent(new CustomEvent("elo-leaving", { detail: pending }));
  await Promise.all(pending);
  location.reload();
}

function watch(registration) {
  const offerUpdate = () => registration.waiting && registration.active && show("[data-update]");
  const follow = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", follow);
  follow();
  offerUpdate();
  document.querySelector("[data-update] button").addEventListener("click", () => registration.waiting?.postMessage("update"));
}

async function keepOffline(workers) {
  const root = new URL("../..", import.meta.url).href;
  const script = `${root}sw.js`;
  // A copy of the site in a folder above this one may be in control, and does not count.
  let controller = workers.controller?.scriptURL === script;
  if (controller) show("[data-testid=offline-ready]");
  workers.addEventListener("controllerchange", () => {
    if (controller) reload(); // the old release's files are gone, so every tab moves on
    controller = workers.controller?.scriptURL === script;
    if (controller) show("[data-testid=offline-ready]");
  });
  if (!controller && document.querySelector("[data-tool]:not([data-started])")) {
    await new Promise((resolve) => addEventListener("elo-started", resolve));
  }
  const register = async () => {
    const registration = await workers.register(script);
    // After a forced reload no worker is in control, though the copy is there.
    if (registration.active?.state === "activated") show("[data-testid=offline-ready]");
    watch(registration);
  };
  addEventListener("online", () => register().catch(() => {}));
  await register();
}

// Without storage or a network there is no offline copy, and the mark simply does not show.
if (navigator.serviceWorker) keepOffline(navigator.serviceWorker).catch(() => {});
