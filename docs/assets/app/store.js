// Saved work in IndexedDB. docs/en/saved-work.md describes the format.
import { createStore, entries, get, promisifyRequest } from "idb-keyval";

export const VERSION = 1;

const database = `elo-work-${new URL("../..", import.meta.url).pathname}`;
const table = createStore(database, "work");
const FILES = "files:";
export const ANSWERS = "answer-";

export function newId() {
  return `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

const isText = (value) => typeof value === "string";

export function isReadable(record) {
  return (
    record?.version === VERSION &&
    [record.id, record.tool, record.name].every(isText) &&
    !record.id.startsWith(FILES) &&
    Number.isFinite(record.savedAt) &&
    Array.isArray(record.fields) &&
    record.fields.every((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isText)) &&
    Array.isArray(record.batches) &&
    record.batches.every((batch) => isText(batch?.id) && isText(batch.name))
  );
}

// Every tool's records, newest first, and how many could not be read.
export async function readAll() {
  const all = (await entries(table)).filter(([key]) => !String(key).startsWith(FILES)).map(([, record]) => record);
  const records = all.filter(isReadable).sort((one, other) => other.savedAt - one.savedAt);
  return { records, unreadable: all.length - records.length };
}

// A batch's files are stored end to end in one Blob: thousands of small ones take seconds to write.
export function joinFiles({ entries, blob = new Blob(entries.map(({ file }) => file)) }) {
  return { files: entries.map(({ path, file }) => [path, file.size]), blob };
}

export function splitFiles({ files, blob }) {
  let end = 0;
  return files.map(([path, size]) => ({ path, file: blob.slice(end, (end += size)) }));
}

// The record, with each batch's entries.
export async function withFiles(record) {
  const load = async (batch) => ({ ...batch, entries: splitFiles(await get(FILES + batch.id, table)) });
  return { ...record, batches: await Promise.all(record.batches.map(load)) };
}

// A small preference of this site's. Blocked storage costs only that.
export function remembered(name, value) {
  try {
    if (value) localStorage.setItem(`${database}${name}`, value);
    return localStorage.getItem(`${database}${name}`) ?? "";
  } catch {
    return "";
  }
}

// A kept answer holds its input, and must not outlive it.
function forgetAnswers() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(`${database}${ANSWERS}`)) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds none.
  }
}

// Writes `record`, or removes the record `drop`. Files go with their last record.
// With `over`, it writes only if the stored record is still the one saved then, and resolves with whether it was.
export function commit({ record, drop, over }) {
  let isWritten = true;
  if (drop) forgetAnswers();
  const write = (store) => {
    if (drop) store.delete(drop);
    if (record) store.put({ ...record, batches: record.batches.map(({ id, name }) => ({ id, name })) }, record.id);
    store.getAllKeys().onsuccess = ({ target: { result: keys } }) => {
      for (const batch of record?.batches ?? []) {
        if (!keys.includes(FILES + batch.id)) store.put(joinFiles(batch), FILES + batch.id);
      }
      if (keys.some((key) => String(key).startsWith(FILES))) removeUnusedFiles(store, keys);
    };
  };
  return table("readwrite", (store) => {
    if (over === undefined) write(store);
    else {
      store.get(record.id).onsuccess = ({ target: { result } }) => {
        isWritten = !result || result.savedAt === over;
        if (isWritten) write(store);
      };
    }
    return promisifyRequest(store.transaction).then(() => isWritten);
  });
}

function removeUnusedFiles(store, keys) {
  store.getAll().onsuccess = ({ target: { result } }) => {
    const records = result.filter((value) => !value?.blob);
    if (!records.every(isReadable)) return; // there is no telling which files those need
    const used = new Set(records.flatMap(({ batches }) => batches.map(({ id }) => FILES + id)));
    for (const key of keys) if (String(key).startsWith(FILES) && !used.has(key)) store.delete(key);
  };
}
