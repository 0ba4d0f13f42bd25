"""Version 1 of the library's stored forms opens whole. Never edit these texts."""

from pathlib import Path

from core.library import Store, parse_folder, parse_library

RANGES = [(("Zoë's <b>3/4-bet</b>",), 18.25), (("Cash", "Opens", "UTG"), 98)]
PAYOUTS = [("Final", (700.5, 300), ""), ("Home game", (50, 30, 20), "%")]


def contents(library):
    ranges = [(each.path, each.range.combos) for each in library.ranges]
    return ranges, [(one.name, one.payouts.amounts, one.payouts.unit) for one in library.payouts]


def test_the_file():
    data = Path(__file__).with_name("library.holdem.json").read_bytes()
    assert contents(parse_library(data)) == (RANGES, PAYOUTS)


def test_a_folder_in_a_link():
    folder = parse_folder("v1;Zoë%3B 5%25;Opens/UTG=77+,AJ+,A5s:0.5;3%2F4%3D=QQ+,AhKh:0.25;end")
    assert folder.name == "Zoë; 5%"
    ranges = [(each.path, each.range.combos) for each in folder.ranges]
    assert ranges == [(("Opens", "UTG"), 98), (("3/4=",), 18.25)]


def test_the_browsers_entries():
    entries = {
        'ranges/["Zoë\'s <b>3/4-bet</b>"]': '{"version":1,"range":"QQ+,AhKh:0.25"}',
        'ranges/["Cash","Opens","UTG"]': '{"version":1,"range":"77+,AJ+,A5s:0.5"}',
        'payouts/["Final"]': '{"version":1,"unit":"","prizes":[700.5,300.0]}',
        'payouts/["Home game"]': '{"version":1,"unit":"%","prizes":[50.0,30.0,20.0]}',
    }
    store = Store()
    store.receive({f"holdem-lab/library/{key}": text for key, text in entries.items()})
    assert contents(store.library) == (RANGES, PAYOUTS)
