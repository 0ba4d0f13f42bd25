// What goes with each chart: its export buttons, a caption that fits, and clicks on its points.

// Plotly does not wrap text, so a figure keeps its caption for several widths in `layout.meta`.
function fitCaption(plot) {
  const { meta, title, margin } = plot.layout;
  const fit = meta.captions.findLast(({ width }) => width <= plot.clientWidth);
  if (title.text === fit.title && title.subtitle.text === fit.subtitle && margin.t === fit.top) return;
  window.Plotly.relayout(plot, {
    "title.text": fit.title,
    "title.subtitle.text": fit.subtitle,
    "title.pad.t": fit.pad,
    "margin.t": fit.top,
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

// Returns an SVG of ranges as 13×13 grids, in rows that fit `width`, and its height.
function rangeGrids(ranges, width, zoom, font) {
  const [cell, side, gap, edge, head] = [20, 260, 16, 24, 22];
  const perRow = Math.floor((width / zoom - 2 * edge + gap) / (side + gap));
  const rowHeight = head + side + 28;
  const text = (words, x, y, more) =>
    `<text x="${x}" y="${y}" ${more}>${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</text>`;
  const grids = ranges.map(({ title, note, cells }, place) => {
    const drawn = cells.split(" ").map((entry, index) => {
      const [name, weight] = entry.split(":");
      const [x, y] = [cell * (index % 13), head + cell * Math.floor(index / 13)];
      const box = (share, fill) => `<path d="M${x},${y}h${share * (cell - 1)}v${cell - 1}H${x}z" fill="${fill}"/>`;
      const held = weight > 0 ? box(1, "#e3edf7") + box(weight, "#6fb0e4") : box(1, "#8a93a022");
      const ink = `font-size="8" text-anchor="middle" fill="${weight > 0 ? "#10151d" : "#8a93a0"}"`;
      return held + text(name, x + (cell - 1) / 2, y + 12.5, ink);
    });
    const corner = [edge + (side + gap) * (place % perRow), rowHeight * Math.floor(place / perRow)];
    return `<g class="range" transform="translate(${corner})">${drawn.join("")}
      ${text(title, 0, 15, 'font-size="13" font-weight="bold"')}${text(note, 0, head + side + 12, 'font-size="11"')}</g>`;
  });
  const svg = `<g transform="scale(${zoom})" font-family="${font.family}" fill="${font.color}">${grids.join("")}</g>`;
  return [svg, Math.ceil(zoom * rowHeight * Math.ceil(ranges.length / perRow))];
}

// Draws the chart again, at the size and with the captions that it keeps in `layout.meta.poster`.
async function render(plot, format, background) {
  const { width, height, zoom, margin, title, subtitle, ranges, traces = [], axes = {} } = plot.layout.meta.poster;
  const layout = structuredClone(plot.layout);
  const family = "Helvetica, Arial, sans-serif"; // An image cannot load the page's web font.
  Object.assign(layout.margin, margin);
  Object.assign(layout.title, { text: title, pad: { l: 24, t: 24 * zoom } });
  layout.title.subtitle.text = subtitle;
  layout.title.font = { ...layout.title.font, family, size: 22 * zoom };
  layout.title.subtitle.font = { ...layout.title.subtitle.font, family, size: 13 * zoom };
  layout.font = { ...layout.font, family, size: 14 };
  for (const [name, changes] of Object.entries(axes)) Object.assign(layout[name], changes);
  Object.assign(layout.legend, { x: 0.025, y: 0.02 });
  layout.paper_bgcolor = layout.plot_bgcolor = background;
  const data = plot.data.map((trace, place) => ({ ...trace, ...traces[place] }));
  const chart = await window.Plotly.toImage({ data, layout }, { format: "svg", width, height, imageDataOnly: true });
  const [grids, more] = rangeGrids(ranges, width, zoom, { color: layout.template.layout.font.color, family });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height + more}">
    <rect width="100%" height="100%" fill="${background}"/>${chart}<g transform="translate(0,${height})">${grids}</g></svg>`;
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  if (format === "svg") return source;
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * width, height: 2 * (height + more) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

class ChartTools {
  constructor(root, outbox) {
    Object.assign(this, { root, outbox });
    const bar = add(root, "div", { className: "bar" });
    const actions = [
      ["PNG", () => this.save("png"), "The chart is not ready yet."],
      ["SVG", () => this.save("svg"), "The chart is not ready yet."],
      ["Copy image", () => this.copy(), "This browser would not copy it. Save the PNG instead."],
    ];
    for (const [textContent, action, failure] of actions) {
      const onclick = () => {
        this.status.textContent = "";
        action().catch(() => (this.status.textContent = failure));
      };
      add(bar, "button", { textContent, onclick });
    }
    this.status = add(bar, "span", { role: "status" });
  }

  // Streamlit makes a new chart for each new figure, at a time of its own.
  update(data) {
    this.data = data;
    this.container = document.querySelector(`.st-key-${data.container}`);
    this.observer ??= new MutationObserver(() => this.attach());
    this.observer.observe(this.container, { childList: true, subtree: true });
    this.attach();
  }

  attach() {
    const plot = this.container.querySelector(".js-plotly-plot");
    if (!plot?.on || plot === this.plot) return;
    this.plot = plot;
    plot.on("plotly_afterplot", () => (fitCaption(plot), fitLettering(plot)));
    // Plotly reports a tap twice, for the touch and for the mouse events that follow it.
    plot.addEventListener("pointerdown", () => (this.isPressed = true));
    plot.on("plotly_click", ({ points: [point] }) => this.choose(point));
    fitCaption(plot);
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
    return (await fetch(await render(this.plot, format, background))).blob();
  }

  async save(format) {
    const href = URL.createObjectURL(await this.image(format));
    const download = `${this.data.name}.${format}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  async copy() {
    // Safari only allows the write if it starts within the click, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": this.image("png") })]);
    this.status.textContent = "Copied";
    setTimeout(() => (this.status.textContent = ""), 2000);
  }
}

export default mount(ChartTools, "tools");
