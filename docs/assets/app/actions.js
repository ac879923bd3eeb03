// What can be done with an answer: export, copy and print.
import { download, fromBase64 } from "./download.js";

const CONFIRM_MS = 2000;

// Safari allows a copy only during the tap itself, so the text is handed over as a promise.
async function copy(button, text) {
  const blob = Promise.resolve(text).then((content) => new Blob([content], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  button.dataset.done = "";
  setTimeout(() => delete button.dataset.done, CONFIRM_MS);
}

export function offerActions(root, { ask, address, showMessage }) {
  root.addEventListener("click", async ({ target }) => {
    const button = target.closest("button");
    const { export: name, action } = button?.dataset ?? {};
    if (action === "print") print();
    else if (action) {
      const hasAnswer = action === "copy-link" || root.querySelector("[data-headline] strong").textContent !== "–";
      showMessage("nothing-to-copy", !hasAnswer);
      if (!hasAnswer) return;
      const text = action === "copy-link" ? address() : ask({ want: "text" }).then((reply) => reply.text ?? Promise.reject());
      showMessage("cannot-copy", await copy(button, text).catch(() => true));
    } else if (name) {
      button.setAttribute("aria-busy", "true");
      const reply = await ask({ want: name }).catch(() => showMessage("crashed", true));
      button.removeAttribute("aria-busy");
      if (reply?.file) download(name, fromBase64(reply.file));
    }
  });
}
