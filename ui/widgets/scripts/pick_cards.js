// A deck from which cards are clicked into a hand, the board or the dead cards.
//
// A choice is sent once it has a size that its target allows.

const RANKS = "AKQJT98765432";
const SUITS = { s: "♠", h: "♥", d: "♦", c: "♣" };
const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

const isHand = (sizes) => Math.max(...sizes) === 2;

class Picker {
  active = 0;
  draft = null;

  constructor(root, outbox) {
    this.outbox = outbox;
    this.tabs = add(root, "div", { className: "bar" });
    const deck = add(root, "div", { className: "deck", role: "group", ariaLabel: "Deck" });
    const names = Object.keys(SUITS).flatMap((suit) => [...RANKS].map((rank) => rank + suit));
    this.cards = names.map((name, place) =>
      add(deck, "button", {
        className: name[1],
        textContent: `${name[0]}\n${SUITS[name[1]]}\ufe0e`,
        ariaLabel: name,
        tabIndex: place === 0 ? 0 : -1,
        onclick: (event) => event.target.ariaDisabled === "true" || this.toggle(name),
        onkeydown: (event) => this.move(event, place),
      }),
    );
    const bottom = add(root, "div", { className: "bar" });
    add(bottom, "button", { textContent: "Clear", onclick: () => this.choose([]) });
    this.hint = add(bottom, "span", { role: "status" });
  }

  update(data) {
    // A half-made choice gives way to whatever was typed into its field meanwhile.
    const cardsOf = (sent) => String(sent?.targets[this.active]?.cards);
    const isOwnChange = this.outbox.pending.length || data.applied !== this.data?.applied;
    if (!isOwnChange && cardsOf(data) !== cardsOf(this.data)) this.draft = null;
    this.data = data;
    const labels = data.targets.map((target) => target.label);
    if (String(labels) !== String(this.labels)) {
      // A player who has just been added is the one to pick for.
      const added = this.labels ? labels.findIndex((label) => !this.labels.includes(label)) : 0;
      Object.assign(this, { labels, active: Math.max(added, 0), draft: null });
      this.tabs.replaceChildren();
      labels.forEach((label, place) =>
        add(this.tabs, "button", { textContent: label, onclick: () => this.turnTo(place) }),
      );
    }
    const wanted = data.targets.findIndex((target) => target.name === data.wanted);
    const ask = `${data.wanted} ${labels}`;
    if (ask !== this.ask && wanted >= 0 && wanted !== this.active) this.turnTo(wanted);
    this.ask = ask;
    this.draw();
  }

  turnTo(place) {
    Object.assign(this, { active: place, draft: null });
    this.draw();
  }

  move(event, place) {
    const next = this.cards[place + MOVES[event.key]];
    if (!next) return;
    this.cards.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
    next.focus();
    event.preventDefault();
  }

  held(place) {
    if (place === this.active && this.draft) return this.draft;
    const { name, cards } = this.data.targets[place];
    return this.outbox.pending.findLast((choice) => choice.name === name)?.cards ?? cards;
  }

  // One card more than the target can hold starts it afresh.
  toggle(card) {
    const held = this.held(this.active);
    const isFull = held.length >= Math.max(...this.data.targets[this.active].sizes);
    if (held.includes(card)) this.choose(held.filter((other) => other !== card));
    else this.choose(isFull ? [card] : [...held, card]);
  }

  choose(cards) {
    const { name, sizes } = this.data.targets[this.active];
    this.draft = sizes.includes(cards.length) ? null : cards;
    if (!this.draft) {
      this.outbox.send({ name, cards });
      // After a hand, go on to the next one, or to a board that is still empty.
      const next = this.data.targets[this.active + 1];
      const isOpen = next && (isHand(next.sizes) || !this.held(this.active + 1).length);
      if (isHand(sizes) && cards.length && isOpen) this.active += 1;
    }
    this.draw();
  }

  draw() {
    const own = this.held(this.active);
    const taken = this.labels.flatMap((_, place) => (place === this.active ? [] : this.held(place)));
    [...this.tabs.children].forEach((tab, place) => (tab.ariaPressed = place === this.active));
    for (const button of this.cards) {
      button.ariaPressed = own.includes(button.ariaLabel);
      button.ariaDisabled = taken.includes(button.ariaLabel) && !own.includes(button.ariaLabel);
    }
    const next = this.data.targets[this.active].sizes.find((size) => size > own.length);
    const adds = own.length && next ? "A click adds a card. Clear starts again." : "";
    this.hint.textContent = this.draft ? `Pick ${next - own.length} more.` : adds;
  }
}

export default mount(Picker, "picker");
