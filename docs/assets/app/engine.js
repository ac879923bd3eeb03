// The page's end of the conversation with the worker.

function startWorker(name) {
  return new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
}

export class Engine {
  restored = false;
  #worker;
  #failed;
  #onState;
  #waiting = new Map();
  #batchesSent = new Set();
  #lastId = 0;

  // onState gets "loading" or "reading" with the fraction done, "ready" with whether a snapshot was restored, or "failed".
  constructor(onState) {
    this.#onState = onState;
    this.#attach(window.eloWorker);
    for (const event of window.eloEarlyMessages.splice(0)) this.#receive(event);
  }

  // Resolves with the reply, or with null if the worker was restarted first.
  // The worker keeps a batch of files for as long as every request about files names it.
  ask(request, batches) {
    const id = ++this.#lastId;
    const unsent = batches?.filter((batch) => !this.#batchesSent.has(batch.id)) ?? [];
    const named = batches?.map((batch) => batch.id);
    if (named) this.#batchesSent = new Set(named);
    this.#worker.postMessage({ id, request: { ...request, batches: named }, batches: unsent });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  restart() {
    this.#worker.terminate();
    this.#onState("loading");
    this.#batchesSent.clear();
    this.#attach(startWorker());
    for (const { resolve } of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }

  // Leaves a snapshot for the next start, and rehearses that start so that the browser keeps its
  // compiled scripts. Failing costs only time, so it is not reported.
  async prepareNextStart() {
    if (this.restored || !self.caches) return;
    for (const name of ["snapshot", "rehearsal"]) {
      const worker = startWorker(name);
      await new Promise((done) => {
        worker.onerror = done;
        worker.onmessage = ({ data }) => "loading" in data || done();
      });
      worker.terminate();
    }
  }

  #attach(worker) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker = worker;
    this.#failed = false;
    worker.onmessage = worker.onerror = (event) => this.#receive(event);
  }

  #receive({ type, data }) {
    if (this.#failed) return;
    if (type === "error" || data.failed) {
      this.#failed = true;
      this.#onState("failed");
    } else if (data.ready) {
      this.restored = data.restored;
      this.#onState("ready", data);
    } else if ("loading" in data) this.#onState("loading", { fraction: data.loading });
    else if ("reading" in data) this.#onState("reading", { fraction: data.reading });
    else {
      const { resolve, reject } = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.error) reject(new Error(data.error));
      else resolve(JSON.parse(data.reply));
    }
  }
}
