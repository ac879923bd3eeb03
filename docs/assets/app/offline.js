// Keeps the whole site on the device, and offers a new release once all of it has arrived.
import { download } from "./download.js";

const workers = navigator.serviceWorker;
const script = new URL("../../sw.js", import.meta.url).href;
const show = (selector) => (document.querySelector(selector).hidden = false);

// Other scripts add to `detail` what must finish first.
async function reload() {
  const pending = [];
  dispatchEvent(new CustomEvent("elo-leaving", { detail: pending }));
  await Promise.all(pending);
  location.reload();
}

// Resolves once a release is on the device.
async function register() {
  const registration = await workers.register(script);
  document.querySelector("[data-update] button").onclick = () => registration.waiting?.postMessage("update");
  await new Promise((resolve) => {
    const check = () => {
      if (registration.active?.state === "activated") resolve();
      if (registration.active && registration.waiting) show("[data-update]");
      for (const worker of [registration.installing, registration.active]) if (worker) worker.onstatechange = check;
    };
    registration.onupdatefound = check;
    check();
  });
}

// A download link goes past the service worker, and would fail offline. A fetch does not.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !workers?.controller) return;
  event.preventDefault();
  download(link.pathname.split("/").pop(), await (await fetch(link.href)).blob());
});

// With no storage or no network there is no offline copy, and the mark does not show.
export async function keepOffline(finishing) {
  if (!workers) return;
  // A copy of the site in a folder above this one may be in control, and does not count.
  let controlled = workers.controller?.scriptURL === script;
  workers.addEventListener("controllerchange", () => {
    if (controlled) reload(); // the old release's files are gone, so every tab moves on
    controlled = workers.controller?.scriptURL === script;
  });
  await new Promise((resolve) => {
    const attempt = () => register().then(resolve, () => controlled && resolve());
    addEventListener("online", attempt);
    attempt();
  });
  await finishing?.();
  show("[data-testid=offline-ready]");
}
