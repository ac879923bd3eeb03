// All saved work as one JSON file, and back.
import { download, fromBase64 } from "./download.js";
import { VERSION, commit, isReadable, joinFiles, newId, readAll, splitFiles, withFiles } from "./store.js";

const FORMAT = "elo-backup";

function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1));
    reader.readAsDataURL(blob);
  });
}

export async function backUp(today) {
  const records = [];
  for (const stored of (await readAll()).records) {
    const record = await withFiles(stored);
    for (const [at, { id, name, entries }] of record.batches.entries()) {
      const { files, blob } = joinFiles({ entries });
      record.batches[at] = { id, name, files, base64: await toBase64(blob) };
    }
    records.push(record);
  }
  download(`ratings-backup-${today}.json`, JSON.stringify({ format: FORMAT, version: VERSION, records }));
}

// Rejects unless every record in the file can be read.
export async function readBackup(file) {
  const { format, version, records } = JSON.parse(await file.text());
  if (format !== FORMAT || version !== VERSION || !records.every(isReadable)) throw new Error("not a backup");
  const unpack = ({ id, name, files, base64 }) => ({
    id,
    name,
    entries: splitFiles({ files, blob: new Blob([fromBase64(base64)]) }),
  });
  return records.map((record) => ({ ...record, batches: record.batches.map(unpack) }));
}

// Of two versions of one document the newer stands, and Undo reaches the other. Resolves with how many were new or newer.
export async function restore(records) {
  const essence = ({ tool, name, fields, batches }) => JSON.stringify([tool, name, fields, batches.map(({ id }) => id)]);
  const here = (await readAll()).records;
  const present = new Set(here.map(essence));
  let count = 0;
  for (const record of records.filter((each) => !present.has(essence(each)))) {
    const other = here.find(({ id }) => id === record.id);
    const isNewer = !other || record.savedAt > other.savedAt;
    if (other) await commit({ record: { ...(isNewer ? await withFiles(other) : record), id: newId(), earlierOf: record.id } });
    if (isNewer) await commit({ record });
    count += isNewer && !record.earlierOf;
  }
  dispatchEvent(new Event("elo-restored"));
  return count;
}
