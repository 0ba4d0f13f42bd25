// The "Copy link" button. The browser supplies the address, so it is right behind any proxy.
// It may have another `label`, and may copy a `text` in place of a link.

// For this long after the user's last action, its answer may still be on its way.
const UNSETTLED_MS = 10000;

let lastAction = -Infinity;
for (const type of ["focusout", "keyup", "pointerup"]) {
  document.addEventListener(type, (event) => {
    if (!event.composedPath().some((node) => node.className === "copier")) lastAction = Date.now();
  }, true);
}

class Copier {
  constructor(root, outbox, { label = "Copy link" }) {
    Object.assign(this, { outbox, label });
    this.button = add(add(root, "div", { className: "bar" }), "button", {
      className: "main",
      textContent: label,
      ariaLive: "polite",
      onclick: () => this.click(),
    });
  }

  update(data) {
    this.data = data;
    if (!data.label) window.holdemLabCopier = this; // For a chart's "Copy text".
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
    return this.data.text ?? this.address();
  }

  // Streamlit Community Cloud shows the app in a frame under "/~/+/".
  address() {
    return `${location.origin}${location.pathname.replace("/~/+/", "/")}?${this.data.query}`;
  }

  async click() {
    const link = this.link();
    this.button.textContent = "Copying…";
    const isCopied = await copy(link);
    this.button.textContent = isCopied ? "Copied" : this.label;
    setTimeout(() => (this.button.textContent = this.label), 1500);
    if (!isCopied) prompt(this.data.text ? "Copy this:" : "Copy this link:", await link);
  }
}

export default mount(Copier, "copier");
