// Keeps one text in local storage for all of a browser's tabs. Each version starts with its own
// stamp, and one that this tab's server has not seen is handed to it, never written over.

class SharedStore {
  constructor(root, outbox) {
    Object.assign(this, { outbox, status: add(add(root, "div", { className: "bar" }), "span", { role: "status" }) });
    const listener = (event) => {
      if (!root.isConnected) removeEventListener("storage", listener);
      else if (event.key === this.data.key) this.update(this.data);
    };
    addEventListener("storage", listener);
  }

  update(data) {
    this.data = data;
    if (this.outbox.pending.length) return;
    try {
      const stored = localStorage.getItem(data.key);
      const start = stored?.slice(0, data.startLength);
      if (stored && !data.seen.includes(start)) this.outbox.send({ start, text: stored });
      else if (data.text && data.text !== stored) localStorage.setItem(data.key, data.text);
      this.status.textContent = "";
    } catch {
      this.status.textContent = data.text ? data.warning : "";
    }
  }
}

export default mount(SharedStore, "store");
