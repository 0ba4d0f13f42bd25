"""The bounds on lists of amounts. `docs/amounts.md` lists them for users."""

MOST_ENTRIES = 20_000
# Room for the most players, each on a line of a tournament summary.
LIST_CHARACTERS = 2_000_000
NAME_CHARACTERS = 60
