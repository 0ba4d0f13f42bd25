// What goes with every page, and keeps it steady under the user's hands. It shows nothing.

const NARROW = matchMedia("(max-width: 979px)");

// The key of the widget that an element is in, less its serial number.
function widgetOf(element) {
  return element.closest?.('[class*="st-key-"]')?.className.match(/(st-key-\S+-)\d+(\s|$)/)?.[1];
}

function partsOf(widget, tag) {
  return [...document.querySelectorAll(`[class*="${widget}"] ${tag}`)].filter(
    (part) => widgetOf(part) === widget,
  );
}

// When the server changes a widget's value, a new widget takes its place. This hands on the
// focus, and any text that the user had typed but not yet applied.
function keepFocus() {
  let held = null;
  document.addEventListener("focusin", ({ target }) => {
    const widget = target.role === "combobox" ? null : widgetOf(target);
    held = widget && { target, widget, place: partsOf(widget, target.tagName).indexOf(target) };
  });
  document.addEventListener("input", ({ target }) => {
    if (held?.target === target && target.type !== "range") held.draft = target.value;
  });
  document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey }) => {
    const applies = key === "Enter" && (target.tagName === "INPUT" || ctrlKey || metaKey);
    if (held && applies) held.draft = undefined;
  }, true);
  document.addEventListener("focusout", ({ target }) => {
    setTimeout(() => held?.target === target && target.isConnected && target !== document.activeElement && (held = null));
  });
  new MutationObserver(() => {
    if (!held || held.target.isConnected) return;
    const { target, widget, place, draft } = held;
    const next = partsOf(widget, target.tagName)[place];
    if (!next) return;
    next.focus({ preventScroll: true });
    next.select?.();
    if (draft !== undefined) document.execCommand(draft ? "insertText" : "delete", false, draft);
  }).observe(document.body, { childList: true, subtree: true });
}

// On a narrow screen the inputs are below the chart. They must not jump when a bad value takes the
// chart away, so its place does not shrink while the user works on them.
function holdChartsPlace() {
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const top = document.querySelector(".st-key-top");
      if (!top) return;
      if (NARROW.matches && target.closest?.(".st-key-inputs")) top.style.minHeight = `${top.offsetHeight}px`;
      else if (target.closest?.(".st-key-views")) top.style.minHeight = "";
    }, true);
  }
}

// The second click of a double click would act on whatever the first has brought up.
function ignoreDoubleClicks() {
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest?.(".st-key-single-clicks")) event.stopPropagation();
  }, true);
}

const scrollUp = () => document.querySelector("h1")?.scrollIntoView({ block: "end" });

// Streamlit scrolls to the top for a link to another page, but not for one to the same page.
function scrollUpForLinks() {
  document.addEventListener("click", ({ target }) => {
    if (target.closest?.('[data-testid="stPageLink"]')) scrollUp();
  }, true);
}

// The server opens another page by showing a link to it.
function followLinks() {
  new MutationObserver(() => {
    const link = document.querySelector(".st-key-followed-link a:not([data-followed])");
    link?.setAttribute("data-followed", "");
    link?.click();
  }).observe(document.body, { childList: true, subtree: true });
}

// Streamlit may load this script again for another page.
window.holdemLabListens ??= [keepFocus, holdChartsPlace, ignoreDoubleClicks, scrollUpForLinks, followLinks].map((start) => start());

const PAGE_LINK = '[data-testid="stPageLink"] a';
// For this long after a field is typed in or left, its answer may still be on its way.
const UNSETTLED_MS = 10000;

class Page {
  lastTyped = -Infinity;

  constructor(root, outbox) {
    Object.assign(this, { root, outbox });
    const listen = (type, handle) =>
      addEventListener(type, (event) => root.isConnected && handle(event), true);
    listen("popstate", () => this.reportNavigation(location.pathname));
    for (const type of ["input", "change"]) listen(type, () => (this.lastTyped = Date.now()));
    listen("click", (event) => {
      const link = event.target.closest?.("a[href]");
      if (!link || link.hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const isLate = event.isTrusted && Date.now() - this.lastTyped < UNSETTLED_MS;
      if (isLate && link.matches(PAGE_LINK)) this.followWhenCurrent(link, event);
      else this.reportNavigation(link.pathname);
    });
  }

  // To the server, Back looks like a rerun from a browser that is behind. This tells them apart.
  reportNavigation(path) {
    if (path === this.path) setTimeout(() => this.outbox.send({ navigated: true }));
  }

  // A field is applied by the very click that leaves it, so the link still has its old value.
  async followWhenCurrent(link, event) {
    event.preventDefault();
    event.stopPropagation();
    const { pathname } = link;
    const alike = () => [...document.querySelectorAll(PAGE_LINK)].filter((one) => one.pathname === pathname);
    const place = alike().indexOf(link);
    await new Promise((resolve) => {
      this.onAnswer = resolve;
      this.outbox.send({});
    });
    const timer = setInterval(() => {
      const current = this.root.isConnected && alike()[place];
      if (current && current.closest('[data-stale="true"]')) return;
      clearInterval(timer);
      if (current) current.click();
    }, 50);
  }

  // Streamlit could only correct the address by adding a step to the browser's history, which Back
  // would then have to pass.
  update({ route, query, jumps }) {
    if (jumps > this.jumps) scrollUp();
    this.jumps = jumps;
    this.path ??= location.pathname;
    if (!this.outbox.pending.length) this.onAnswer?.();
    if (query !== null && query !== this.query && location.pathname.endsWith(`/${route}`)) {
      history.replaceState(history.state, "", query ? `?${query}` : location.pathname);
    }
    this.query = query;
  }
}

export default mount(Page, "page");
