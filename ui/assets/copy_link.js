// The "Copy link" button. The browser supplies the address, so it is right behind any proxy.

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain HTTP have no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.style.cssText = "position: fixed; top: 0; opacity: 0";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

export default function ({ parentElement, data: [data] }) {
  let button = parentElement.querySelector("button");
  if (!button) {
    const bar = Object.assign(document.createElement("div"), { className: "bar" });
    button = Object.assign(document.createElement("button"), { className: "main" });
    button.textContent = "Copy link";
    button.setAttribute("aria-live", "polite");
    bar.append(button);
    parentElement.append(bar);
  }
  button.onclick = async () => {
    // Streamlit Community Cloud shows the app in a frame under "/~/+/".
    const path = location.pathname.replace("/~/+/", "/");
    const link = `${location.origin}${path}?${data.query}`;
    if (await copy(link)) {
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy link"), 1500);
    } else {
      prompt("Copy this link:", link);
    }
  };
}
