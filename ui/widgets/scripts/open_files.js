// Files that stay in the browser. The server is told their sizes, and asks for them when it has
// room, again if it has had to let them go.

// Outlives the component, which goes with each visit to another page.
const store = (window.holdemLabFiles ??= { tab: null, serial: Date.now(), files: new Map() });
const LOST = "holdem-lab-lost-files";

async function pack(file, limit) {
  if (file.size > limit) return new Blob();
  // A copy, since a poker client may go on writing to the file.
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

function base64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

// Storage can be switched off, and only the note after a reload needs it.
function remember(value) {
  try {
    const before = JSON.parse(sessionStorage.getItem(LOST));
    sessionStorage.setItem(LOST, JSON.stringify(value));
    return before;
  } catch {
    return null;
  }
}

class Files {
  constructor(root, outbox) {
    this.outbox = outbox;
    this.lost = add(root, "p", { className: "note", role: "status", hidden: true });
    const zone = add(root, "div", { className: "bar zone" });
    const input = add(zone, "input", { type: "file", multiple: true, hidden: true });
    input.onchange = () => this.offer([...input.files]).then(() => (input.value = ""));
    add(zone, "button", { textContent: "Open files", onclick: () => input.click() });
    this.hint = add(zone, "span");
    this.clear = add(zone, "button", {
      textContent: "Remove all",
      onclick: () => outbox.send({ remove: this.data.files.map((file) => file.id) }),
    });
    zone.ondragover = (event) => event.preventDefault();
    zone.ondrop = (event) => {
      event.preventDefault();
      this.offer([...event.dataTransfer.files]);
    };
    this.list = add(root, "ul", { ariaLabel: "Open files" });
  }

  async offer(chosen) {
    this.hint.textContent = "Opening…";
    // A folder, or a file that cannot be read, goes as an empty one.
    const blobs = await Promise.all(
      chosen.map((file) => pack(file, this.data.limit).catch(() => new Blob())),
    );
    const ids = chosen.map(({ name, size }, place) => {
      const id = String(store.serial++);
      store.files.set(id, { name, size, blob: blobs[place] });
      return id;
    });
    this.announce(ids, false);
  }

  announce(ids, isRestored) {
    const offer = ids.map((id) => {
      const { name, size, blob } = store.files.get(id);
      return { id, name, size, packed: blob.size };
    });
    this.outbox.send({ offer, isRestored });
  }

  async deliver(ids) {
    const texts = ids.map(async (id) => [id, await base64(store.files.get(id)?.blob ?? new Blob())]);
    this.outbox.send({ contents: Object.fromEntries(await Promise.all(texts)) });
    this.hasDelivered = true;
  }

  update(data) {
    this.data = data;
    this.draw(data);
    const isNewServer = store.tab !== data.tab;
    store.tab = data.tab;
    const before = remember(data.ifLost);
    if (isNewServer && store.files.size) {
      this.announce([...store.files.keys()], true);
    } else if (isNewServer && before) {
      Object.assign(this.lost, { textContent: before, hidden: false });
    }
    if (data.files.length || data.ifLost) this.lost.hidden = true;
    if (data.wanted.length && data.request !== this.answered) {
      this.answered = data.request;
      this.deliver(data.wanted);
    }
    if (this.outbox.pending.length) return;
    const listed = new Set(data.files.map((file) => file.id));
    for (const id of store.files.keys()) if (!listed.has(id)) store.files.delete(id);
    // The last event goes along with every later action, so a small one must replace the files.
    if (this.hasDelivered) {
      this.hasDelivered = false;
      this.outbox.send({});
    }
  }

  draw({ files, hint }) {
    this.hint.textContent = hint;
    this.clear.hidden = files.length < 2;
    const shown = JSON.stringify(files);
    if (shown === this.shown) return; // Rows that stay keep the focus and a click in progress.
    this.shown = shown;
    this.list.replaceChildren();
    for (const { id, name, note } of files) {
      const row = add(this.list, "li");
      add(row, "span", { className: "name", textContent: name, title: name });
      add(row, "span", { textContent: note });
      add(row, "button", {
        textContent: "×",
        ariaLabel: `Remove ${name}`,
        onclick: () => this.outbox.send({ remove: [id] }),
      });
    }
  }
}

export default mount(Files, "files");
