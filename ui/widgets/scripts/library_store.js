// Keeps the library in the browser's local storage, an entry to an item. It shows nothing.
//
// The server's writes are compare-and-swap. Each report has those that were `made`, and then the
// entries that have `changed` in any other way, as by another tab.

// What the server has been told, up to the report `id`. It outlives the component.
const told = (window.holdemLabLibrary ??= { id: null, serial: Date.now(), entries: new Map() });
// An import in another tab fires an event for each of its ranges.
const GATHER_MS = 50;
const LARGE_REPORT = 2000;

class LibraryStore {
  constructor(root, outbox) {
    Object.assign(this, { root, outbox });
    const listener = () => {
      if (!root.isConnected) return removeEventListener("storage", listener);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => root.isConnected && this.sync(), GATHER_MS);
    };
    addEventListener("storage", listener);
  }

  update(data) {
    this.data = data;
    this.sync();
  }

  // While a report is on its way, the writes are out of date. Its answer calls this again.
  sync() {
    if (this.outbox.pending.length) return;
    // A new session, or a report that was lost with its component, needs every entry.
    const isWhole = this.data.heard !== told.id;
    if (isWhole) told.entries.clear();
    const report = { isWhole, made: {}, changed: {}, fault: "" };
    try {
      if (!isWhole) report.fault = this.write(report.made);
      this.compare(report.changed);
    } catch {
      report.fault = "off";
    }
    const hasEntries = Object.keys({ ...report.made, ...report.changed }).length > 0;
    if (isWhole || hasEntries || report.fault !== this.data.fault) {
      told.id = ++told.serial;
      this.wasLarge = JSON.stringify(report).length > LARGE_REPORT;
      this.outbox.send({ report, serial: told.id });
    } else if (this.wasLarge) {
      // The last event goes along with every later action, so a small one must replace it.
      this.wasLarge = false;
      this.outbox.send({});
    }
  }

  // Stops at the first write that fails. `compare` then reports an entry that was not as expected.
  write(made) {
    for (const [key, old, text] of this.data.writes) {
      if (localStorage.getItem(key) !== old) break;
      try {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
      } catch {
        return "full";
      }
      this.note(made, key, text);
    }
    return "";
  }

  compare(changed) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.data.prefix));
    for (const key of new Set([...keys, ...told.entries.keys()])) {
      const text = localStorage.getItem(key);
      if (text !== (told.entries.get(key) ?? null)) this.note(changed, key, text);
    }
  }

  note(entries, key, text) {
    entries[key] = text;
    if (text === null) told.entries.delete(key);
    else told.entries.set(key, text);
  }
}

export default mount(LibraryStore, "library-store");
