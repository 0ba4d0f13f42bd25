import pytest

from benchmarks.made_hands import play, stars_text
from core.history import read_hands
from tests.core.history.hands import NAMES, one
from tests.support.histories import WRITERS


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16") + b"\n",
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "\r\n").encode() + b"\0\0\x1a",
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n\t"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "Was this bad?\n> " + text.replace("\n", "\n> "),
        lambda text: f"```{text}```",
    ],
)
def test_any_way_of_saving_gives_the_same_hand(save):
    text = stars_text(play(7, NAMES[:7]))
    assert one(save(text)) == one(text)


def test_joined_files_keep_their_hands_across_blocks():
    text = stars_text(play(7, NAMES)).replace("\n", "\r\n")
    assert read_hands(text.encode("utf-8-sig") * 200) == (200 * (one(text),), ())


@pytest.mark.parametrize("style", WRITERS)
def test_joined_files_of_two_encodings_are_never_misread(style):
    played = play(7, NAMES)
    text = WRITERS[style](played)
    history = read_hands((text.encode("utf-8-sig") + text.encode("cp1252")) * 2)
    skipped = 2 if "\u00a0" in text else 0  # UTF-8's no-break space garbles these amounts.
    won = [[seat.won for seat in hand.seats] for hand in history.hands]
    assert (won, len(history.skipped)) == ((4 - skipped) * [played.won], skipped)
