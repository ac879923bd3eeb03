// A copy of Python's memory just after start-up, made and kept on the device. It holds no user data.
// The cache is named after the site's address, so that two copies of the site keep apart.
const SNAPSHOTS = `elo-snapshot-${new URL("../..", location.href).pathname}`;
const SNAPSHOT = new URL("snapshot", location.href).href;
const PAGE = 16_384;

async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

// Null if there is none for this build. `memory` is blank until `filled`, and stays so if the snapshot is damaged.
export async function readSnapshot() {
  const response = await caches.match(SNAPSHOT, { cacheName: SNAPSHOTS });
  if (!response) return null;
  const { size, pages, sum } = JSON.parse(response.headers.get("layout"));
  const memory = new Uint8Array(size);
  const fill = async () => {
    const stored = new Uint8Array(await response.arrayBuffer());
    if ((await checksum(stored)) !== sum) return;
    pages.forEach((page, at) => memory.set(stored.subarray(at * PAGE, (at + 1) * PAGE), page * PAGE));
  };
  return { memory, filled: fill().catch(() => {}) };
}

// Most of the memory is blank, so only the pages in use are kept.
export async function writeSnapshot(memory) {
  const content = (page) => memory.subarray(page * PAGE, (page + 1) * PAGE);
  const pages = [...Array(Math.ceil(memory.length / PAGE)).keys()].filter((page) => content(page).some(Boolean));
  const stored = await new Blob(pages.map(content)).arrayBuffer();
  const layout = JSON.stringify({ size: memory.length, pages, sum: await checksum(stored) });
  await caches.delete(SNAPSHOTS);
  await (await caches.open(SNAPSHOTS)).put(SNAPSHOT, new Response(stored, { headers: { layout } }));
}

// The runtime's parts are kept decoded beside it, which spares a later start that work.
const decodedName = (url) => `${SNAPSHOT}-${url.split("/").pop()}`;

export async function readDecoded(url) {
  return caches.match(decodedName(url), { cacheName: SNAPSHOTS });
}

export async function writeDecoded(url, response) {
  await (await caches.open(SNAPSHOTS)).put(decodedName(url), response);
}
