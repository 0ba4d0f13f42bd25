// What every component's script starts with.

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// Safari only allows a write that starts within the click, so the text comes as a promise.
async function copy(promised) {
  try {
    const blob = promised.then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    // Pages served over plain HTTP have no clipboard API.
    const field = add(document.body, "textarea", { value: await promised });
    field.style.cssText = "position: fixed; top: 0; opacity: 0";
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

// Events for the server. Each is sent again with the next, until `data.applied` confirms it, so
// none is lost to merged requests or late answers.
class Outbox {
  pending = [];

  update({ data, setStateValue }) {
    Object.assign(this, { applied: data.applied, setStateValue });
    this.pending = this.pending.filter((event) => event.id > data.applied);
  }

  send(event) {
    const id = (this.pending.at(-1)?.id ?? this.applied) + 1;
    this.pending = [...this.pending, { id, ...event }];
    this.setStateValue("events", this.pending);
  }
}

// Streamlit calls a component's function again whenever its data changes. This makes one `Kind`
// for the component's life, with its own element and outbox, and hands it each new data.
function mount(Kind, className) {
  return (component) => {
    let root = component.parentElement.querySelector(`.${className}`);
    if (!root) {
      root = add(component.parentElement, "div", { className });
      root.outbox = new Outbox();
      root.instance = new Kind(root, root.outbox, component.data);
    }
    root.outbox.update(component);
    root.instance.update(component.data);
  };
}
