"""Write known lists in the many styles of players, lobbies and spreadsheets."""

NAMES = [
    "Ann", "Bob Lee", "R2D2", "fish_77", "Zoë", "Иван", "Average Joe", "LuckyTicket", "x-ray",
    "Mr. Pink", "Gentry88", "O'Neil", "$ammy", "K", "Max Day", "Total Donk", "Ace 7", "50 Cent",
]  # fmt: skip
POSITIONS = ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"]
PRIZE_HEADINGS = [
    "Buy-in: 100 €", "Buy-In: $10 + $1", "$5.50 buy-in", "Sunday Special", "Payouts", "Prizes:",
    "45 players", "6-Max $22 Turbo", "Tournament #8812345", "Entries: 1,204", "2026-05-03 20:00",
    "Event 12: $1,500 No Limit", "$10,000 GTD", "Top 15% paid", "Place Prize", "Level 14",
]  # fmt: skip
STACK_HEADINGS = [
    "Blinds 200/400", "Blinds: 1,000/2,000 ante 200", "Level 12", "9 players left", "Stacks:",
    "Final table", "Average stack: 45,000", "Buy-in: $10", "Table 4", "Day 2 chip counts",
    "Players: 6", "Prize pool $1,200", "Chip counts (level 9)", "Payouts: 50/30/20",
]  # fmt: skip
FOOTERS = ["Good luck!", "Late registration is closed", "12 players remaining", "Ante 25"]
THROUGH = ["-", " - ", "–", " to ", " through ", " thru ", " ~ ", "~", "..", " bis ", " until "]
MARKS = [("", "."), ("", "."), (",", "."), (",", "."), (".", ","), (" ", ","), ("'", ".")]


def _number(value, marks, decimals=0):
    return f"{value:,.{decimals}f}".translate({ord(","): marks[0], ord("."): marks[1]})


def _ordinal(place):
    return f"{place}{'th' if place > 3 else ['st', 'nd', 'rd'][place - 1]}"


def _table(random, headings, rows):
    delimiter = random.choice(["\t", ";", ",", " | ", "   "])
    order = random.sample(range(len(headings)), len(headings))
    cell = lambda text: f'"{text}"' if delimiter == "," and "," in text else text  # noqa: E731
    return [delimiter.join(cell(row[column]) for column in order) for row in [headings, *rows]]


def _framed(random, lines, headings):
    above = random.sample(headings, random.choice([0, 0, 1, 2]))
    below = random.sample(FOOTERS, random.choice([0, 0, 0, 1]))
    return random.choice(["\n", "\r\n", "\n\n"]).join([*above, *lines, *below])


def prize_list(random):
    """Return a text and the prizes that it means."""
    decimals, marks = random.choice([0, 0, 2]), random.choice(MARKS)
    currency = random.choice(["{}", "${}", "${}", "{} €", "€{}", "{} USD"])
    top = random.choice([90, 900, 9_000, 900_000]) * 10**decimals
    values = sorted(random.sample(range(10 * 10**decimals, top), random.randint(2, 5)))
    values = [value / 10**decimals for value in reversed(values)]
    sizes = [1] + [random.choice([1, 1, 1, 2, 3]) for _ in values[1:]]
    prizes = [value for value, size in zip(values, sizes, strict=True) for _ in range(size)]

    def money(value):
        return currency.format(_number(value, marks, decimals))

    place = random.choice([str, _ordinal, _ordinal, "#{}".format, "{}.".format])
    through, word = random.choice(THROUGH), random.choice(["", "", " place"])
    rows, first = [], 1
    for value, size in zip(values, sizes, strict=True):
        band = place(first) + (through + place(first + size - 1) if size > 1 else "") + word
        share, name = f"{100 * value / sum(prizes):.1f}%", random.choice(NAMES)
        bounty, points = money(random.randint(1, 400)), str(random.randint(1, 400))
        rows.append([band, money(value), share, name, bounty, points])
        first += size
    shape = random.choice(["lines"] * 4 + ["row", "cells", "table", "plain"])
    if shape == "table":
        lines = _table(random, ["Place", "Prize", "%", "Player", "Bounty", "Points"], rows)
    elif shape == "plain":
        lines = [random.choice(["\n", ", ", "; ", " / ", "\t"]).join(map(money, prizes))]
    else:
        gap = "\n" if shape == "cells" else random.choice([" ", "\t", ": ", " - ", "   ", " = "])
        forms = ["{1}"] * 6 + ["{1} ({2})", "{2}\t{1}", "{1} {2}", "{3}\t{1}", "{3}, {1}"]
        form = random.choice([*forms, "{1} + {4} bounty", "{1}\t{4}", "{1} {5} pts", "{1}\t{5}"])
        lines = [row[0] + gap + form.format(*row) for row in rows]
        lines = [random.choice([", ", "; ", " "]).join(lines)] if shape == "row" else lines
    if random.random() < 0.2:
        lines.insert(0, f"Total Prize Pool: {money(sum(prizes))}")
    return _framed(random, lines, PRIZE_HEADINGS), prizes


def stack_list(random):
    """Return a text and the stacks that it means."""
    size, marks = random.randint(2, 6), random.choice(MARKS)
    stacks = [random.randint(5, random.choice([99, 999, 99_999, 9_999_999])) for _ in range(size)]
    numbered = [f"Player {seat}" for seat in range(1, size + 1)]
    seated = random.sample(POSITIONS[-size:], size)
    names = random.choice([random.sample(NAMES, size)] * 2 + [numbered, seated, POSITIONS[:size]])
    rows = [
        [name, _number(stack, marks), f"{random.randint(1, 150)}", f"${random.randint(1, 300)}"]
        for name, stack in zip(names, stacks, strict=True)
    ]
    shape = random.choice(["lines"] * 4 + ["row", "row", "cells", "table", "plain"])
    if shape == "table":
        lines = _table(random, ["Player", "Chips", "BB", "Bounty"], rows)
    elif shape == "plain":
        lines = [random.choice(["\n", ", ", "; ", " / ", "\t"]).join(row[1] for row in rows)]
    else:
        gap = "\n" if shape == "cells" else random.choice([" ", " ", "\t", ": ", " - ", "   "])
        rank = random.choice([""] * 4 + ["{}. ", "{}\t", "Seat {}: ", "#{} ", "{}) "])
        forms = ["{1}"] * 6 + ["{1} ({2} bb)", "{1} {2} BB", "{1} {3}", "{1}\t{3}", "{3}\t{1}"]
        form = random.choice([*forms, "{1}\t{2}", "{1} chips", "{1} (bounty {3})", "({1})"])
        # No parser could tell `Ace 7 500` from 7,500 chips.
        rows = [
            [row[0].replace("Ace 7", "Ace") if gap == " " else row[0], *row[1:]] for row in rows
        ]
        lines = [
            rank.format(seat) + row[0] + gap + form.format(*row) for seat, row in enumerate(rows, 1)
        ]
        lines = [random.choice([", ", "; ", " ", " / "]).join(lines)] if shape == "row" else lines
    return _framed(random, lines, STACK_HEADINGS), stacks
