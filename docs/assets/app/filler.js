// Fills the calculator from whatever is pasted, dropped or chosen. The core reads it, and asks what is unclear.
import { Answer } from "./answer.js";
import { dropped, makeBatch, pastedPage } from "./files.js";
import { remembered } from "./store.js";

export class Filler {
  #box;
  #answer;
  #page;
  #batches = [];
  #answers = new Map();
  #asked = 0;

  // page.ask(fields, batches) asks the core, page.kept() gives the form's own values, and page.fill(pairs) sets them.
  constructor(box, page) {
    [this.#box, this.#answer, this.#page] = [box, new Answer(box, ["[data-found]", "[data-choices]", "[data-said]"]), page];
    const [paste, chooser, search] = ["textarea", "[type=file]", "[data-search] input"].map((s) => box.querySelector(s));
    const takeText = (text, path = "pasted.txt") => this.#take([{ path, file: new Blob([text]) }]);
    document.addEventListener("paste", (event) => {
      const [page, text] = [pastedPage(event), event.clipboardData.getData("text/plain")];
      const isForUs = event.target === paste || ((page || text.trim().includes("\n")) && !event.target.matches?.("[type=search]"));
      if (!isForUs || !(page || text)) return;
      event.preventDefault();
      if (page) takeText(page, "pasted.html");
      else takeText(text);
    });
    // Some phone keyboards put in the clipboard's text with no paste event.
    paste.addEventListener("input", () => paste.value && takeText(paste.value));
    chooser.addEventListener("change", () => {
      this.#take([...chooser.files].map((file) => ({ path: file.name, file })));
      chooser.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    addEventListener("drop", async (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      this.#take(await dropped(event.dataTransfer));
    });
    search.addEventListener("input", () => this.#set("player", search.value || "*"));
    for (const type of ["click", "change"]) {
      box.addEventListener(type, ({ target }) => {
        if (target.dataset.field && target.matches(type === "click" ? "button" : "select")) this.#set(target.dataset.field, target.value);
      });
    }
  }

  // Takes up files and answers that were saved.
  open({ fields = [], batches = [] } = {}) {
    this.#box.open = true;
    this.#batches = batches;
    this.#answers = new Map(fields);
    if (batches.length || this.#answers.has("pasted")) this.#ask();
  }

  async #take(entries) {
    if (!entries.length) return;
    this.#box.querySelector("[data-search] input").value = "";
    this.open({ batches: [await makeBatch(entries)] });
  }

  #set(field, value) {
    this.#answers.set(field, value);
    this.#ask();
  }

  async #ask() {
    const number = ++this.#asked;
    const progress = this.#box.querySelector("progress");
    progress.hidden = false;
    const kept = this.#page.kept().map(([name, value]) => [`kept.${name}`, value]);
    const reply = await this.#page.ask([...this.#answers, ["known", remembered("player")], ...kept], this.#batches);
    if (number !== this.#asked) return;
    progress.hidden = true;
    if (!reply) return;
    const { name, fields, search } = reply.fill ?? {};
    const searchBox = this.#box.querySelector("[data-search]");
    searchBox.hidden = !search && !searchBox.contains(document.activeElement);
    this.#answer.show(reply, []);
    if (!fields) return;
    remembered("player", name);
    this.#page.fill(fields);
  }
}
