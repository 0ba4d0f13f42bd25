// Chosen or dropped files and folders, sent once with their paths. Too many are not sent at all.

function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (reader.result.split("base64,")[1] ?? ""));
    reader.readAsDataURL(file);
  });
}

// Adds a dropped file, or a folder's files, to `found`, until that has more than `most`.
async function gather(entry, found, most) {
  if (entry.isFile) {
    found.push([entry.fullPath, await new Promise((resolve, reject) => entry.file(resolve, reject))]);
    return;
  }
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) {
    for (const inner of batch) if (found.length <= most) await gather(inner, found, most);
  }
}

class Importer {
  constructor(root, outbox) {
    this.outbox = outbox;
    const zone = add(root, "div", { className: "bar zone" });
    for (const [textContent, webkitdirectory] of [["Open files", false], ["Open a folder", true]]) {
      const input = add(zone, "input", { type: "file", multiple: true, webkitdirectory, hidden: true });
      input.onchange = async () => {
        await this.send([...input.files].map((file) => [file.webkitRelativePath || file.name, file]));
        input.value = "";
      };
      add(zone, "button", { textContent, onclick: () => input.click() });
    }
    this.hint = add(zone, "span", { role: "status" });
    zone.ondragover = (event) => event.preventDefault();
    zone.ondrop = async (event) => {
      event.preventDefault();
      const found = [];
      for (const entry of [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry())) {
        if (entry) await gather(entry, found, this.data.mostFiles).catch(() => found.push([entry.name, null]));
      }
      this.send(found);
    };
  }

  async send(chosen) {
    if (!chosen.length) return;
    this.hint.textContent = "Reading…";
    const size = chosen.reduce((sum, [, file]) => sum + (file?.size ?? 0), 0);
    const fits = size <= this.data.mostBytes && chosen.length <= this.data.mostFiles;
    const files = (fits ? chosen : []).map(async ([path, file]) => [path, file && (await encoded(file))]);
    this.outbox.send({ size, count: chosen.length, files: await Promise.all(files) });
    this.hasSent = true;
  }

  update(data) {
    this.data = data;
    if (this.outbox.pending.length) return;
    this.hint.textContent = `or drop them here, up to ${data.mostBytes / 1e6} MB`;
    // The last event goes along with every later action, so a small one must replace the files.
    if (this.hasSent) {
      this.hasSent = false;
      this.outbox.send({});
    }
  }
}

export default mount(Importer, "files");
