// The build joins this folder's files into worker.js, after a line that defines BUILD.

// A copy of Python's memory just after start-up, made and kept on the device. It holds no user data.
// The cache is named after the site's address, so that two copies of the site keep apart.
const SNAPSHOTS = `elo-snapshot-${new URL("../..", location.href).pathname}`;
const SNAPSHOT = new URL("snapshot", location.href).href;

async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

// Rejects if there is none for this build, or it is damaged.
async function readSnapshot() {
  const response = await caches.match(SNAPSHOT, { cacheName: SNAPSHOTS });
  const used = new Uint8Array(await response.arrayBuffer());
  if ((await checksum(used)) !== response.headers.get("checksum")) throw new Error("damaged snapshot");
  const whole = new Uint8Array(Number(response.headers.get("size")));
  whole.set(used);
  return whole;
}

async function writeSnapshot(whole) {
  const used = whole.subarray(0, whole.findLastIndex(Boolean) + 1);
  const headers = { checksum: await checksum(used), size: whole.length };
  await caches.delete(SNAPSHOTS);
  await (await caches.open(SNAPSHOTS)).put(SNAPSHOT, new Response(used, { headers }));
}
