// A chart as an image to post.

// Returns a caption's title and subtitle as Plotly's markup, and how many lines each has gained.
// The title that the user's own replaces says what the chart shows, so it leads the subtitle.
function retitled(own, { title, subtitle, columns }) {
  const lines = own.match(new RegExp(`\\S(.{0,${columns - 1}}(?=\\s|$)|.{${columns - 1}})`, "gu"));
  if (!lines) return { title, subtitle, titleLines: 0, noteLines: 0 };
  const plain = (line) => line.replace(/[&<>$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const noteLines = title.split("<br>").length;
  return {
    title: lines.map(plain).join("<br>"),
    subtitle: `${title}<br>${subtitle}`,
    titleLines: lines.length - noteLines,
    noteLines,
  };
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
async function render(plot, format, background, ownTitle) {
  const { poster } = plot.layout.meta;
  const { width, zoom, ranges, traces = [], axes = {} } = poster;
  const { title, subtitle, titleLines, noteLines } = retitled(ownTitle, poster);
  const taller = Math.round(zoom * (29 * titleLines + 17 * noteLines));
  const [height, margin] = [poster.height + taller, { ...poster.margin, t: poster.margin.t + taller }];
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
