// The "Copy link" button. The browser supplies the address, so it is right behind any proxy.

// For this long after the user's last action, its answer may still be on its way.
const UNSETTLED_MS = 10000;

let lastAction = -Infinity;
for (const type of ["focusout", "keyup", "pointerup"]) {
  document.addEventListener(type, (event) => {
    if (!event.composedPath().some((node) => node.className === "copier")) lastAction = Date.now();
  }, true);
}

// Safari only allows a write that starts within the click, so the text comes as a promise.
async function copy(promised) {
  try {
    const blob = promised.then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    // Pages served over plain HTTP have no clipboard API.
    const field = add(document.body, "textarea", { value: await promised });
    field.style.cssText = "position: fixed; top: 0; opacity: 0";
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

class Copier {
  constructor(root, outbox) {
    this.outbox = outbox;
    this.button = add(add(root, "div", { className: "bar" }), "button", {
      className: "main",
      textContent: "Copy link",
      ariaLive: "polite",
      onclick: () => this.click(),
    });
  }

  update(data) {
    this.data = data;
    if (!this.outbox.pending.length) this.onAnswer?.();
  }

  // A field is applied by the very click that leaves it, so the server is asked for the link.
  async link() {
    if (Date.now() - lastAction < UNSETTLED_MS) {
      await new Promise((resolve) => {
        this.onAnswer = resolve;
        this.outbox.send({});
      });
    }
    // Streamlit Community Cloud shows the app in a frame under "/~/+/".
    return `${location.origin}${location.pathname.replace("/~/+/", "/")}?${this.data.query}`;
  }

  async click() {
    const link = this.link();
    this.button.textContent = "Copying…";
    const isCopied = await copy(link);
    this.button.textContent = isCopied ? "Copied" : "Copy link";
    setTimeout(() => (this.button.textContent = "Copy link"), 1500);
    if (!isCopied) prompt("Copy this link:", await link);
  }
}

export default mount(Copier, "copier");
