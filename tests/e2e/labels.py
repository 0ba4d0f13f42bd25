"""Find the labels of a chart that are cut off or lie on one another."""

# Takes a drawn chart or an exported SVG. A line's box is trimmed to about the ink of its letters.
_FAULTS = """figure => {
    const frame = figure.getBoundingClientRect();
    const lines = [...figure.querySelectorAll('text')].flatMap(text => {
        if (text.closest('.hoverlayer')) return [];
        const parts = text.querySelectorAll('tspan.line');
        const { a, b } = text.getScreenCTM();
        return [...(parts.length ? parts : [text])].map(part => {
            const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
            const [x, y] = Math.abs(a) > Math.abs(b) ? [0.5, height / 5] : [width / 5, 0.5];
            const box = { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
            const isSlanted = Math.abs(a * b) > 0.01;
            return { text, words: part.textContent.trim(), width, isSlanted, ...box };
        }).filter(line => line.words && line.width);
    });
    return lines.flatMap((line, place) => {
        const isCut = line.left < frame.left - 1 || line.right > frame.right + 1
            || line.top < frame.top - 1 || line.bottom > frame.bottom + 1;
        const under = lines.slice(0, place).filter(other => other.text !== line.text
            && !(line.isSlanted && other.isSlanted)
            && line.left < other.right && other.left < line.right
            && line.top < other.bottom && other.top < line.bottom);
        return [
            ...(isCut ? [`"${line.words}" is cut off`] : []),
            ...under.map(other => `"${line.words}" lies on "${other.words}"`),
        ];
    });
}"""


def on_page(page):
    """Return the faults of every chart on the page."""
    return page.evaluate(f"[...document.querySelectorAll('.js-plotly-plot')].flatMap({_FAULTS})")


def in_image(page, svg):
    """Return the faults of an exported SVG, which is laid out in the page for a moment."""
    script = f"""svg => {{
        const holder = document.createElement('div');
        holder.attachShadow({{ mode: 'open' }}).innerHTML = svg;
        document.body.append(holder);
        const faults = ({_FAULTS})(holder.shadowRoot.querySelector('svg'));
        holder.remove();
        return faults;
    }}"""
    return page.evaluate(script, svg)
