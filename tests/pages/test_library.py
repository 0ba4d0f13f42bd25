import base64
import json
import re

import pytest

from core import InputError
from core.library import Library, NamedRange, format_folder, format_library, starter_library
from tests.support.app import (
    answer,
    assert_answer,
    assert_refusal,
    checked,
    enter,
    errors,
    go_to,
    inputs,
    link_of,
    link_to,
    open_page,
    page_state,
    press,
    unfolded,
    widget,
    words,
)
from ui.link import grammar, spot_files, state
from ui.topics.library import files

MARKUP = "<b>*x*</b> $a$ %{meta} `www.a.bc`"


@pytest.fixture(autouse=True)
def _groups_open():
    with unfolded():
        yield


def tab(app):
    return app.session_state["session"].library


def saved(app):
    return {one.label: getattr(one, "text", None) or one.payouts.amounts for one in tab(app).mine}


def save(app, name, folder="", field="range"):
    widget(app, f"{field}-save-name").set_value(name)
    if folder:
        widget(app, f"{field}-save-subfolder").set_value(folder)
    return press(app, "Save to my library")


def captions(app):
    titles = (json.loads(one.proto.spec)["layout"]["title"] for one in app.get("plotly_chart"))
    return " ".join(f"{one['text']} {one['subtitle']['text']}" for one in titles).replace(
        "<br>", " "
    )


def send_files(app, *sent, size=None):
    state.CURRENT.set(page_state(app))
    tab(app).begin_run()
    listed = [[path, base64.b64encode(data).decode()] for path, data in sent]
    size = size or sum(len(data) for _, data in sent)
    files.take({"size": size, "count": len(sent), "files": listed})
    return checked(app.run())


def test_it_opens_on_a_starter_range_which_is_not_stored():
    app = open_page("library")
    assert "`BTN open to 2.5, 100 bb`" in answer(app)
    assert "flop model" in captions(app)
    enter(app, "open-load", "UTG open to 2.5, 100 bb")
    assert inputs(app)["range-name"] == "UTG open to 2.5, 100 bb"
    assert tab(app).store.writes == ()


def test_sizes_and_differences_agree_with_a_count_by_hand():
    assert_answer("library?range=QQ%2B,AK:0.5", "2.0% of all hands: 26 combos")
    assert_answer(
        "library?view=compare&range=QQ%2B&other=KK%2B,QQ:0.5,AKs",
        "share 15 combos. The first has 3 more, and the second has 4 more",
        r"68.2\%",
    )
    for query, wider in (("range=QQ%2B&other=AA", "first"), ("range=AA&other=QQ%2B", "second")):
        assert_answer(f"library?view=compare&{query}", f"The {wider} has all 6 combos", "12 more")
    assert_answer("library?view=payouts&payouts=60,15,5", "3 places", "75.0%")


def test_a_range_is_saved_renamed_moved_and_deleted_and_each_is_undone():
    app = save(open_page("library?range=QQ%2B"), "Nits", "Cash")
    steps = [{}, saved(app)]
    assert steps[-1] == {"Cash / Nits": "QQ+"}
    widget(app, "move-name").set_value("3/4-bets")
    widget(app, "move-subfolder").set_value("Deep")
    steps.append(saved(press(app, "Rename or move")))
    assert steps[-1] == {"Cash / Deep / 3/4-bets": "QQ+"}
    assert inputs(app)["range-name"] == "3/4-bets"
    enter(app, "open-folder", "Cash")
    widget(app, "move-folder-name").set_value("Live")
    checked([one for one in app.button if one.label == "Rename or move"][-1].click().run())
    steps.append(saved(app))
    assert steps[-1] == {"Live / Deep / 3/4-bets": "QQ+"}
    assert saved(press(app, "Delete the folder")) == {}
    for step in reversed(steps):
        assert saved(press(app, "Undo")) == step


def test_a_taken_name_is_only_replaced_on_request_and_a_bad_one_stays_in_its_field():
    app = save(enter(save(open_page("library?range=QQ%2B"), "A"), "range", "JJ+"), "A")
    assert (saved(app), "You have another `A`" in errors(app)[0]) == ({"A": "QQ+"}, True)
    assert saved(press(app, "Replace it")) == {"A": "JJ+"}
    assert "the limit is 80" in errors(save(app, "x" * 81))[0]
    assert widget(app, "range-save-name").value == "x" * 81
    assert saved(press(enter(app, "range", "TT+"), "Save the changes")) == {"A": "TT+"}


def test_a_range_typed_with_the_click_on_save_is_the_one_saved():
    app = open_page("library")
    widget(app, "range").set_value("kk, aa")
    assert saved(save(app, "New")) == {"New": "KK+"}


def test_changes_are_not_saved_over_another_tabs():
    app = enter(save(open_page("library?range=QQ%2B"), "A"), "range", "JJ+")
    store = tab(app).store
    ((key, _, text),) = store.writes
    store.confirm({key: text})
    store.receive({key: text.replace("QQ+", "AA")})
    assert saved(press(app, "Save the changes")) == {"A": "AA"}
    assert "has changed since you opened it" in app.toast[0].value


def test_payouts_are_saved_and_loaded():
    app = save(open_page("library?view=payouts&payouts=70,30"), "Duel", field="payouts")
    assert saved(app) == {"Duel": (70, 30)}
    enter(enter(app, "payouts", "5 3 2"), "payouts-load", "Duel")
    assert (inputs(app)["payouts"], answer(app)[:6]) == ("70,30", "`Duel`")


def test_a_folders_link_is_looked_at_and_only_then_added():
    sent = Library(
        [NamedRange.of("UTG", "TT+", ["Cash"]), NamedRange.of("BB", "AK", ["Cash", "3"])]
    )
    query = grammar.query_string({"folder": format_folder(sent.folder(["Cash"]))})
    app = open_page(f"library?{query}")
    assert answer(app).startswith("`UTG`")
    assert "16 combos" in answer(enter(app, "open-load", "BB · 3"))
    assert saved(app) == {}
    assert tab(press(press(app, "Add to my"), "Add to my")).mine == sent


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("v1;Cash;UTG=TT", "cut short"), ("v2;a;b=AA;end", "version 2"), ("~eJw", "damaged")],
)
def test_a_bad_folder_is_refused(folder, cause):
    assert_refusal(f"library?folder={folder.replace(';', '%3B').replace('=', '%3D')}", cause)


def test_a_folder_too_long_for_a_link_is_offered_as_a_file():
    app = enter(open_page("library"), "open-folder", "All folders")
    assert "Too long for a link: save a file" in [one.label for one in app.get("download_button")]
    assert len(app.dataframe[0].value) == len(starter_library())


def test_a_starter_folder_is_copied_and_drilled():
    app = press(open_page("library"), "Copy to my library")
    assert "Cash, 6 players, 100 bb, Opens / BTN open to 2.5, 100 bb" in saved(app)
    assert "drill=homework&homework=" in link_to(press(app, "Drill this chart"), "trainer")


def test_the_longest_names_can_be_drilled():
    name = "x" * 80
    app = press(open_page(f"library?folder=v1;{name};{name}=TT%2B;end"), "Drill this chart")
    for link in (link_to(app, "trainer"), f"trainer?drill=chart&range=AA&range-name={name}"):
        assert name in answer(open_page(link))


def test_the_menu_for_spot_files_says_where_a_library_opens():
    with pytest.raises(InputError, match="Import and export"):
        spot_files.read_file(format_library(Library()).encode())


def test_imports_merge_and_bad_files_lose_nothing():
    app = go_to(save(open_page("library?range=QQ%2B"), "A"), "library?view=files")
    whole = format_library(Library([NamedRange.of("A", "AA")])).encode()
    send_files(app, ("mine.json", whole), ("Pio/B.txt", b"KK:0.5"), ("Pio/C.txt", b"Hello"))
    before = saved(app)
    assert before == {"A": "QQ+", "A (2)": "AA", "Pio / B": "KK:0.5"}
    assert "`C` in `Pio`" in errors(app)[0]
    newer = whole.replace(b'"version": 1', b'"version": 2')
    for data, size, cause in [
        (whole[:-9], 0, "cut short"),
        (newer, 0, "version 2"),
        (b"", 10**7, "8 MB"),
    ]:
        assert cause in errors(send_files(app, ("bad.json", data), size=size))[0]
        assert saved(app) == before


NAMED = [
    "starting_hands?opponents",
    "strategies?opponents=range&opponents-range",
    "strategies?hero=range&hero-range",
    "equity?board=Jh7h2c&p2",
    "equity?view=hits&board=Jh7h2c&seat=2&p2",
    "flops?ip",
    "probabilities?view=hands&range",
    "pot_odds?view=real&opponent",
    "fold_equity?called=ranges&callers",
    "range_reading?continues=AA&opens",
    "range_reading?continues",
    "bubble?range",
    "postflop?ip",
    "hand_review?view=call&range",
    "notebook_game?view=compare&range",
    "library?range",
]


@pytest.mark.parametrize("start", NAMED)
def test_a_name_from_a_link_is_on_the_chart_as_text(start):
    field = re.split("[?&]", start)[-1]
    app = open_page(f"{start}=QQ%2B,AK&{grammar.query_string({f'{field}-name': MARKUP})}")
    assert (errors(app), page_state(app).unknown) == ([], [])
    assert "&lt;b&gt;*x*&lt;/b&gt; &#36;a&#36; %&#123;meta} `www.a.bc`" in captions(app)
    assert not re.search("<b>|www", re.sub("`[^`]*`", "", words(app)))


def test_a_name_goes_with_its_range_to_other_pages_until_it_is_edited():
    app = open_page("library?range=QQ%2B&range-name=Nits")
    go_to(app, link_to(app, "starting_hands"))
    assert "“Nits”" in captions(open_page(link_of(app)))
    enter(app, "opponents", "JJ+")
    assert "Nits" not in captions(app) + link_of(app)
    assert "Nits" not in captions(open_page("starting_hands?opponents=QQ%2B"))


def test_a_name_stays_with_the_shared_table_and_not_with_a_preset():
    app = go_to(open_page("bubble?stacks=9,8,7,6&range=QQ%2B&range-name=Nits"), "icm")
    assert inputs(go_to(enter(app, "stacks", "9 8 7 5"), "bubble"))["range-name"] == "Nits"
    app = open_page("postflop?oop=QQ%2B&oop-name=Nits")
    (menu,) = (one for one in app.selectbox if "SB 3-bets, BTN calls" in one.options)
    assert "oop-name" not in inputs(checked(menu.set_value("SB 3-bets, BTN calls").run()))


def test_a_name_past_the_limit_is_left_out_with_a_word():
    assert_answer(f"library?range=AA&range-name={'x' * 81}", "This range has", "name is left out")
