// The input in the URL fragment: #v=1&name=value&...; `at` names a heading to scroll to,
// and `doc` the saved document that it shows, with its number of edits.
// Browsers never send a fragment to the server.

const PAUSE_MS = 200;

export class Link {
  #version;
  #pairs;
  #timer;
  #id;
  #known = location.hash;

  // pairs() gives the input as it stands, or null while it is still the page's own example.
  constructor(version, pairs) {
    this.#version = version;
    this.#pairs = pairs;
    document.addEventListener("click", (event) => this.#follow(event), true);
    // These come before a link is copied or opened in a new tab, when no click is sent.
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => target.closest?.("a") && this.#write(), true);
    }
  }

  // Null if the fragment holds no input; { newer: true } if this page cannot read it.
  read() {
    this.#known = location.hash;
    if (!location.hash.startsWith("#v=")) return null;
    const all = [...new URLSearchParams(location.hash.slice(1))];
    if (all[0][1] !== this.#version) return { newer: true };
    const heading = all.find(([name]) => name === "at")?.[1];
    const [id, edits] = all.find(([name]) => name === "doc")?.[1].split(".") ?? [];
    return { pairs: all.slice(1).filter(([name]) => name !== "at" && name !== "doc"), heading, id, edits: Number(edits) };
  }

  fragment(pairs) {
    return `#${new URLSearchParams([["v", this.#version], ...pairs])}`;
  }

  // Written as typing starts and when it pauses: a change of address costs the browser more than
  // an answer does, and Safari refuses more than 100 in 10 seconds.
  // An address must never name the wrong document, so another `id` is written at once.
  update(id) {
    const isWritten = !this.#timer || id !== this.#id;
    this.#id = id;
    if (isWritten) this.#write();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (!isWritten) this.#write();
    }, PAUSE_MS);
  }

  #write(heading) {
    const pairs = this.#pairs();
    // A new link is in the address a moment before the page hears of it.
    const isUnread = location.hash.startsWith("#v=") && location.hash !== this.#known;
    if (!pairs || isUnread) return;
    history.replaceState(null, "", this.fragment(heading ? [...pairs, ["at", heading]] : pairs));
    this.#known = location.hash;
    for (const link of document.querySelectorAll("a[hreflang]")) link.hash = this.fragment(pairs);
  }

  #follow(event) {
    const link = event.target.closest("a[href]");
    if (!link || !this.#pairs()) return;
    const heading = link.pathname === location.pathname && document.getElementById(link.hash.slice(1));
    this.#write(heading?.id);
    if (!heading) return;
    event.preventDefault();
    document.getElementById("__drawer").checked = false;
    heading.scrollIntoView();
  }
}
