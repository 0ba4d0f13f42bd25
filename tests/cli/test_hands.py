import json

from cli.main import run
from tests.core.history.hands import DEAD_BUTTON, zipped
from tests.support.cash_hands import GG_CASH, IPOKER_XML, SUMMARY


def test_the_command(tmp_path, capsys):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.txt"
    good.write_text(DEAD_BUTTON, "utf-16")
    bad.write_text(DEAD_BUTTON[:600])
    assert run(["hands", str(good), str(bad), str(tmp_path / "absent.txt"), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    (hand,) = data["hands"]
    expected = {
        "site": "PokerStars",
        "small_blind": 50,
        "big_blind": 100,
        "ante": 10,
        "ante_type": "each",
        "button": 2,
        "hero": "Ann",
        "hero_cards": ["Ks", "Kd"],
        "board": ["2c", "7d", "9h", "Js", "3s"],
        "small_blind_posted": False,
    }
    assert {key: hand[key] for key in expected} == expected
    assert hand["seats"][0] == {"seat": 1, "name": "Ann", "stack": 900, "bounty": 2}
    assert ["cut short" in entry["reason"] for entry in data["skipped"]] == [True, False]

    assert run(["hands", str(good)]) == 0
    assert "+80" in capsys.readouterr().out
    assert run(["hands", str(bad)]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_an_archive_with_cash_hands_xml_and_a_summary(tmp_path, capsys):
    path = tmp_path / "export.zip"
    path.write_bytes(zipped({"a.txt": GG_CASH, "b.xml": IPOKER_XML, "c.txt": SUMMARY}))
    assert run(["hands", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    money = [(hand["cash"], hand["currency"], hand["rake"]) for hand in data["hands"]]
    assert money == [(True, "USD", 0.6), (True, "GBP", 0.05)]
    assert (data["prizes"], data["skipped"]) == ({"6": [13, 7]}, [])
    assert run(["hands", str(path)]) == 0
    assert "+2.1 USD" in capsys.readouterr().out
