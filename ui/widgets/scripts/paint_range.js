// The 13x13 grid on which a range is painted, by mouse, finger or keyboard.
//
// Strokes show at once, before the server has confirmed them.

const BRUSHES = [1, 0.75, 0.5, 0.25];
const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

class Painter {
  brush = 1;
  stroke = null;

  constructor(root, outbox, { names, isLarge }) {
    this.outbox = outbox;
    root.classList.toggle("large", Boolean(isLarge));
    const top = add(root, "div", { className: "bar" });
    add(top, "span", { textContent: "Weight" });
    this.brushes = BRUSHES.map((weight) =>
      add(top, "button", { textContent: `${weight * 100}%`, onclick: () => this.pick(weight) }),
    );
    if (isLarge) this.addTools(root, top);
    this.grid = add(root, "div", { className: "grid", role: "group", ariaLabel: "Range grid" });
    this.cells = names.map((name, cell) =>
      add(this.grid, "button", {
        textContent: name,
        className: name.length === 2 ? "pair" : "",
        tabIndex: cell === 0 ? 0 : -1,
        onkeydown: (event) => this.press(event, cell),
      }),
    );
    const bottom = add(root, "div", { className: "bar" });
    const every = names.map((_, cell) => cell);
    add(bottom, "button", { textContent: "Clear", onclick: () => this.send(0, every) });
    add(bottom, "button", { textContent: "All", onclick: () => this.send(this.brush, every) });
    this.count = add(bottom, "span", { className: "end", role: "status" });

    this.grid.onpointerdown = (event) => {
      const cell = this.cellAt(event.clientX, event.clientY);
      if (event.button !== 0 || cell === null) return;
      this.grid.setPointerCapture(event.pointerId);
      this.stroke = { weight: this.toggled(cell), cells: [], x: event.clientX, y: event.clientY };
      this.drag(event);
    };
    this.grid.onpointermove = (event) => this.stroke && this.drag(event);
    this.grid.onpointerup = this.grid.onpointercancel = () => {
      const stroke = this.stroke;
      this.stroke = null;
      if (stroke) this.send(stroke.weight, stroke.cells);
    };
  }

  // The large editor takes any weight, and has a history, which the server keeps.
  addTools(root, bar) {
    this.weight = add(bar, "input", { type: "number", min: 1, max: 100, step: "any", value: 100 });
    this.weight.ariaLabel = "Weight in percent";
    this.weight.oninput = () => {
      if (this.weight.value && this.weight.validity.valid) this.brush = +(this.weight.value / 100).toFixed(4);
      this.draw();
    };
    this.weight.onchange = () => this.pick(this.brush);
    add(bar, "span", { textContent: "%" });
    const step = (by) => this.outbox.send({ step: by, cells: [] });
    this.undo = add(bar, "button", { textContent: "Undo", className: "end", onclick: () => step(-1) });
    this.redo = add(bar, "button", { textContent: "Redo", onclick: () => step(1) });
    root.onkeydown = (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || event.target === this.weight) return;
      event.preventDefault();
      step(event.shiftKey ? 1 : -1);
    };
  }

  update(data) {
    this.data = data;
    this.draw();
  }

  pick(weight) {
    this.brush = weight;
    if (this.weight) this.weight.value = +(100 * weight).toFixed(2);
    this.draw();
  }

  // A stroke that starts on a cell of the brush's own weight erases.
  toggled(cell) {
    return this.weights()[cell] === this.brush ? 0 : this.brush;
  }

  cellAt(x, y) {
    const box = this.grid.getBoundingClientRect();
    const column = Math.floor((13 * (x - box.left)) / box.width);
    const row = Math.floor((13 * (y - box.top)) / box.height);
    return Math.min(row, column) < 0 || Math.max(row, column) > 12 ? null : 13 * row + column;
  }

  // A fast pointer jumps, so the whole line from its last position is painted.
  drag({ clientX, clientY }) {
    const { x, y, cells } = this.stroke;
    const steps = Math.ceil(Math.hypot(clientX - x, clientY - y) / 12) || 1;
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const cell = this.cellAt(x + (clientX - x) * part, y + (clientY - y) * part);
      if (cell !== null && !cells.includes(cell)) cells.push(cell);
    }
    Object.assign(this.stroke, { x: clientX, y: clientY });
    this.draw();
  }

  press(event, cell) {
    const next = this.cells[cell + MOVES[event.key]];
    if (next) {
      this.cells.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
      next.focus();
    } else if (event.key === " " || event.key === "Enter") {
      this.send(this.toggled(cell), [cell]);
    } else {
      return;
    }
    event.preventDefault();
  }

  send(weight, cells) {
    this.outbox.send({ weight, cells });
    this.draw();
  }

  weights() {
    const weights = [...this.data.weights];
    for (const { weight, cells } of [...this.outbox.pending, ...(this.stroke ? [this.stroke] : [])]) {
      for (const cell of cells) weights[cell] = weight;
    }
    return weights;
  }

  draw() {
    let combos = 0;
    this.weights().forEach((weight, cell) => {
      const button = this.cells[cell];
      const name = button.textContent;
      combos += weight * (name.length === 2 ? 6 : name.endsWith("s") ? 4 : 12);
      button.style.setProperty("--fill", `${100 * weight}%`);
      button.ariaPressed = weight === 1 ? "true" : weight === 0 ? "false" : "mixed";
      button.dataset.weight = weight % 1 ? `${+(100 * weight).toFixed(1)}%` : "";
      button.title = `${name}: ${+(100 * weight).toFixed(1)}%`;
    });
    this.brushes.forEach((button, at) => (button.ariaPressed = BRUSHES[at] === this.brush));
    if (this.undo) {
      this.undo.ariaDisabled = !this.data.canUndo && !this.outbox.pending.length;
      this.redo.ariaDisabled = !this.data.canRedo;
    }
    const count = combos.toLocaleString("en", { maximumFractionDigits: 2 });
    this.count.textContent = `${count} combos, ${(combos / 13.26).toFixed(1)}%`;
  }
}

export default mount(Painter, "painter");
