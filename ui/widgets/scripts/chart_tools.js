// What goes with each chart: its export buttons, a caption that fits, and clicks on its points.

const LONGEST_TITLE = 120;
// Any run of the page may replace a chart's tools. These are the newest, by the chart's name.
const newest = (window.holdemLabTools ??= new Map());

// Plotly does not wrap text, so a figure keeps its caption for several widths in `layout.meta`.
function fitCaption(plot, ownTitle) {
  const { meta, title, margin } = plot.layout;
  const fit = meta.captions.findLast(({ width }) => width <= plot.clientWidth);
  const { title: text, subtitle, titleLines, noteLines } = retitled(ownTitle, fit);
  const top = fit.top + Math.max(21 * titleLines + 16 * noteLines, 0);
  if (title.text === text && title.subtitle.text === subtitle && margin.t === top) return;
  window.Plotly.relayout(plot, {
    "title.text": text,
    "title.subtitle.text": subtitle,
    "title.pad.t": text.includes("<br>") ? 18 : 6,
    "margin.t": top,
  });
}

// A sheet of small grids names its cells as large as they allow, or not at all.
function fitLettering(plot) {
  const { trace, cells, largest } = plot.layout.meta.lettering ?? {};
  if (trace === undefined) return;
  const size = Math.max(1, Math.min(largest, Math.floor((0.44 * plot.clientWidth) / cells)));
  if (plot.data[trace].textfont.size === size) return;
  window.Plotly.restyle(plot, { "textfont.size": size, visible: size >= 6 }, trace);
}

function storedTitle(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null; // The browser's storage is off.
  }
}

class ChartTools {
  constructor(root, outbox) {
    Object.assign(this, { root, outbox });
    const bar = add(root, "div", { className: "bar" });
    const actions = [
      ["PNG", () => this.save("png"), "The chart is not ready yet."],
      ["SVG", () => this.save("svg"), "The chart is not ready yet."],
      ["Copy image", () => this.copyImage(), "This browser would not copy it. Save the PNG instead."],
      ["Copy text", () => this.copyText(), ""],
      ["Title", async () => this.editTitle(), ""],
    ];
    for (const [textContent, action, failure] of actions) {
      const onclick = () => {
        this.status.textContent = "";
        action().catch(() => (this.status.textContent = failure));
      };
      add(bar, "button", { textContent, onclick });
    }
    this.status = add(bar, "span", { role: "status" });
    this.title = add(root, "input", {
      ariaLabel: "Chart title",
      hidden: true,
      maxLength: LONGEST_TITLE,
      onkeydown: (event) => event.stopPropagation(), // Streamlit would take some letters for shortcuts.
      oninput: () => this.retitle(),
    });
  }

  // The user's own title belongs to the one that it replaces, and lasts as long as the tab.
  get titleKey() {
    return `holdem-lab/title/${this.data.name}/${this.data.title}`;
  }

  editTitle() {
    this.title.hidden = !this.title.hidden;
    this.title.focus();
    this.title.select();
  }

  retitle() {
    fitCaption(this.plot, this.ownTitle);
    sessionStorage.setItem(this.titleKey, this.title.value);
  }

  get ownTitle() {
    return this.title.value === this.data.title ? "" : this.title.value;
  }

  // Streamlit makes a new chart for each new figure, at a time of its own.
  update(data) {
    const isNew = data.title !== this.data?.title;
    this.data = data;
    if (isNew) this.title.value = storedTitle(this.titleKey) ?? data.title;
    const before = newest.get(data.name) ?? this;
    newest.set(data.name, this);
    this.title.hidden = before.title.hidden && !this.ownTitle;
    this.awaited = before.awaited;
    if (data.applied >= this.awaited?.id) this.awaited.resolve(this);
    this.container = document.querySelector(`.st-key-${data.container}`);
    this.observer ??= new MutationObserver(() => this.attach());
    this.observer.observe(this.container, { childList: true, subtree: true });
    this.attach();
  }

  attach() {
    const plot = this.container.querySelector(".js-plotly-plot");
    if (!plot?.on || plot === this.plot) return;
    this.plot = plot;
    plot.on("plotly_afterplot", () => (fitCaption(plot, this.ownTitle), fitLettering(plot)));
    // Plotly reports a tap twice, for the touch and for the mouse events that follow it.
    plot.addEventListener("pointerdown", () => (this.isPressed = true));
    plot.on("plotly_click", ({ points: [point] }) => this.choose(point));
    fitCaption(plot, this.ownTitle);
    fitLettering(plot);
  }

  choose(point) {
    if (this.isPressed && this.data.takesClicks && point?.customdata !== undefined) {
      this.isPressed = false;
      this.outbox.send({ point: point.customdata });
    }
  }

  async image(format) {
    const background = getComputedStyle(this.root).getPropertyValue("--st-background-color");
    return (await fetch(await render(this.plot, format, background, this.ownTitle))).blob();
  }

  async save(format) {
    const href = URL.createObjectURL(await this.image(format));
    const download = `${this.data.name}.${format}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async copyImage() {
    // Safari only allows the write if it starts within the click, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": this.image("png") })]);
    this.report("Copied");
  }

  // A field is applied by the very click that leaves it, so the answer may be about to change.
  async caughtUp() {
    this.outbox.send({});
    const { id } = this.outbox.pending.at(-1);
    const tools = await new Promise((resolve) => (this.awaited = { id, resolve }));
    await new Promise(requestAnimationFrame);
    return tools;
  }

  text() {
    const copier = window.holdemLabCopier;
    const answer = document.querySelector(".st-key-answer").innerText;
    const caption = `${this.ownTitle.trim() || this.data.title}. ${this.data.notes}`;
    const link = copier?.button.isConnected ? copier.address() : "";
    return [answer.trim(), caption, link].filter(Boolean).join("\n").replaceAll("\u00a0", " ");
  }

  async copyText() {
    const isCopied = await copy(this.caughtUp().then((tools) => tools.text()));
    newest.get(this.data.name).report(isCopied ? "Copied" : "This browser would not copy it.");
  }

  report(outcome) {
    this.status.textContent = outcome;
    setTimeout(() => (this.status.textContent = ""), 2000);
  }
}

export default mount(ChartTools, "tools");
