// Keeps one text in the browser's local storage, and hands it to a server that does not have it.

class Store {
  constructor(root, outbox) {
    Object.assign(this, { outbox, status: add(add(root, "div", { className: "bar" }), "span", { role: "status" }) });
  }

  update({ key, text, isRestored }) {
    try {
      const stored = localStorage.getItem(key);
      if (stored !== null && !isRestored && this.offered !== key) {
        this.offered = key;
        this.outbox.send({ key, text: stored });
      } else if (!this.outbox.pending.length && `${key} ${text}` !== this.written) {
        // Only a change is written, so that an idle tab does not undo another's work.
        this.written = `${key} ${text}`;
        this.offered = key;
        if (text) localStorage.setItem(key, text);
        else localStorage.removeItem(key);
      }
    } catch {
      this.status.textContent = "This browser's storage is off or full, so a reload will lose your answers.";
    }
  }
}

export default mount(Store, "store");
