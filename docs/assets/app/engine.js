// The page's end of the conversation with the worker.

export class Engine {
  #worker;
  #waiting = new Map();
  #lastId = 0;
  #onState;
  #failed;

  // onState gets "loading" (with the fraction downloaded), "ready" or "failed".
  constructor(onState) {
    this.#onState = onState;
    this.#attach(window.eloWorker);
    for (const event of window.eloEarlyMessages.splice(0)) this.#receive(event);
  }

  ask(request) {
    const message = { id: ++this.#lastId, request };
    return new Promise((resolve, reject) => {
      this.#waiting.set(message.id, { message, resolve, reject });
      this.#worker.postMessage(message);
    });
  }

  // Starts a new worker, and asks it whatever the old one left unanswered.
  restart() {
    this.#worker.terminate();
    this.#onState("loading");
    this.#attach(new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    for (const { message } of this.#waiting.values()) this.#worker.postMessage(message);
  }

  #attach(worker) {
    this.#worker = worker;
    this.#failed = false;
    worker.onmessage = worker.onerror = (event) => this.#receive(event);
  }

  #receive({ type, data }) {
    if (this.#failed) return;
    if (type === "error" || data.failed) {
      this.#failed = true;
      this.#onState("failed");
    } else if (data.ready) this.#onState("ready");
    else if ("loading" in data) this.#onState("loading", data.loading);
    else {
      const { resolve, reject } = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if (data.error) reject(new Error(data.error));
      else resolve(JSON.parse(data.reply));
    }
  }
}
