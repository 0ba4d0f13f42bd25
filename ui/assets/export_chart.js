// Save or copy the chart above. It is drawn again in the browser, at the size and with the
// unwrapped captions that the figure keeps in `layout.meta.poster`.


// A figure comes with its caption broken for a phone, and keeps wider ones in `layout.meta`.
// The layout is changed in place: given a new one, Streamlit would draw the chart again.
function fitCaption(layout) {
  const fit = layout?.meta?.captions?.findLast(({ width }) => width <= layout.width);
  if (!fit || layout.title.subtitle.text === fit.subtitle && layout.margin.t === fit.top) return false;
  Object.assign(layout.title, { text: fit.title, pad: { ...layout.title.pad, t: fit.pad } });
  layout.title.subtitle.text = fit.subtitle;
  layout.margin.t = fit.top;
  return true;
}

// Streamlit draws and resizes through `Plotly.react`, so fitting there costs no second drawing.
function fitCaptions() {
  const { Plotly } = window;
  if (!Plotly) return setTimeout(fitCaptions, 20);
  if (Plotly.react.fitsCaptions) return;
  const { react } = Plotly;
  Plotly.react = (plot, figure, ...rest) => {
    fitCaption(figure.layout);
    return react(plot, figure, ...rest);
  };
  Plotly.react.fitsCaptions = true;
  for (const plot of document.querySelectorAll(".js-plotly-plot")) {
    if (fitCaption(plot.layout)) react(plot, plot.data, plot.layout);
  }
}

function render(data, format, background) {
  const plot = document.querySelector(`.st-key-${data.container} .js-plotly-plot`);
  const { width, height, zoom, margin, title, subtitle, traces = [], axes = {} } = plot.layout.meta.poster;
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
  const scale = format === "png" ? 2 : 1;
  const drawn = plot.data.map((trace, place) => ({ ...trace, ...traces[place] }));
  return window.Plotly.toImage({ data: drawn, layout }, { format, width, height, scale });
}

export default function ({ parentElement, data: [data] }) {
  fitCaptions();
  parentElement.querySelector(".bar")?.remove();
  const bar = Object.assign(document.createElement("div"), { className: "bar" });
  const status = document.createElement("span");
  status.setAttribute("role", "status");
  parentElement.append(bar);

  const image = async (format) => {
    const background = getComputedStyle(bar).getPropertyValue("--st-background-color");
    return (await fetch(await render(data, format, background))).blob();
  };
  const save = async (format) => {
    const href = URL.createObjectURL(await image(format));
    Object.assign(document.createElement("a"), { href, download: `${data.name}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };
  const copy = async () => {
    // Safari only allows the write if it starts within the click, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": image("png") })]);
    status.textContent = "Copied";
    setTimeout(() => (status.textContent = ""), 2000);
  };

  const actions = [
    ["PNG", () => save("png"), "The chart is not ready yet."],
    ["SVG", () => save("svg"), "The chart is not ready yet."],
    ["Copy image", copy, "This browser would not copy it. Save the PNG instead."],
  ];
  for (const [label, action, failure] of actions) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => {
      status.textContent = "";
      action().catch(() => (status.textContent = failure));
    };
    bar.append(button);
  }
  bar.append(status);
}
