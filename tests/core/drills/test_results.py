import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError, limits
from core.drills import SEEDED_DRILLS, ChartQuestion, Homework, SeededDrill, result_code, tally
from core.drills.codes import ALPHABET

# The right answers are 1, 0, 1, 0.
PAPER = Homework(ChartQuestion("Pairs", "22+", hand) for hand in ("AA", "AKs", "22", "72o"))
GUESSES = {
    "Ann O'Neil": {1: 1, 2: 0, 3: 1, 4: 0},
    "Борис": {1: 1, 2: 1, 3: 0, 4: 0},
    "Jo-Jo 2": {1: 1, 2: 1},
}
ANN, BORIS, JO = (result_code(PAPER, name, guesses) for name, guesses in GUESSES.items())

CHATS = {
    "WhatsApp on a phone": f"""\u200e[29/12/2026, 9:41:07\u202fPM] Coach: HL1 codes (today)
[29/12/2026, 9:44:10\u202fPM] ~\u202fAnnie: done!! *{ANN}*
[29/12/2026, 9:45:00\u202fPM] +44 7700 900123: {BORIS} \u200e<This message was edited>
[29/12/2026, 9:46:00\u202fPM] Jo: {JO}""",
    "WhatsApp's export": f"12/29/26, 21:41 - Ann: {ANN}\r\n12/29/26, 21:42 - B: {BORIS}{JO} (oh)",
    "Telegram": f"""Ann, [29.12.2026 21:41]
{ANN}

Boris, [29.12.2026 21:43]
[In reply to Ann]
> {ANN[:14]}…
> {ANN[:-4]}…
mine: `{BORIS.replace(" (", "` (")}

Jo, [29.12.2026 21:50]
[Forwarded from Jo]
{JO}""",
    "Discord": f"""annie — Today at 9:41 PM
||{ANN}||
@annie {ANN}
boris — Today at 9:43 PM
```
{BORIS}
```
jo — Today at 9:50 PM
>>> **{JO}** :tada:""",
}
CHANGES = {
    "as it is": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "smart punctuation": lambda text: text.replace("-", "–").replace("'", "’"),
    "soft hyphens": lambda text: text.replace("-", "-\u200b\u00ad"),
    "twice": lambda text: f"{text}\n{text}",
}


def read(chat, paper=PAPER):
    found = tally(paper, chat)
    return [one.guesses for one in found.students], [one.cause for one in found.problems]


EXPECTED = [GUESSES["Ann O'Neil"], GUESSES["Борис"], GUESSES["Jo-Jo 2"]], []


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
def test_a_chat_is_read_as_it_is(chat, change):
    assert read(change(chat)) == EXPECTED


@pytest.mark.parametrize("quoted", ["", "> > "])
def test_a_line_may_wrap_anywhere(quoted):
    line = f"{ANN} {BORIS} {JO}"
    for width in range(1, len(line)):
        cut = [line[start : start + width] for start in range(0, len(line), width)]
        for lines in (cut, textwrap.wrap(line, width)):
            assert read("\n".join(quoted + part for part in lines)) == EXPECTED, width


def test_a_code_may_be_typed_from_a_picture():
    code, name = ANN.split(" ", 1)
    for typed in (
        code.replace("0", "O").replace("1", "l"),
        code.replace("-", " "),
        code.replace("-", ""),
    ):
        assert read(f"{typed} {name}") == ([GUESSES["Ann O'Neil"]], [])


def test_the_table_and_the_hardest_questions():
    found = tally(PAPER, CHATS["Discord"])
    assert found.columns == {
        "Student": ["Ann O'Neil", "Борис", "Jo-Jo 2"],
        "Right": [4, 2, 1],
        "Answered": [4, 4, 2],
        "Lost, bb": [0, 0, 0],
        "Q1": [1, 1, 1],
        "Q2": [1, 0, 0],
        "Q3": [1, 0, None],
        "Q4": [1, 1, None],
    }
    hardest = [(one.number, one.score.right, one.common_miss) for one in found.hardest]
    assert hardest == [(2, 1, 1), (3, 1, 0), (1, 3, None), (4, 2, None)]


def test_every_changed_lost_or_swapped_character_is_damage():
    code, name = ANN.split(" ", 1)
    for at in (at for at in range(4, len(code)) if code[at] != "-"):
        variants = {code[:at] + char + code[at + 1 :] for char in ["", "?", *ALPHABET]}
        if code[at + 1 : at + 2] != "-":
            variants.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
        for variant in variants - {code}:
            assert read(f"{variant} {name}") == ([], ["damaged"]), variant


def test_each_code_that_does_not_count_is_named():
    other = result_code(SeededDrill("outs", seed=1, length=4), "Cy", {1: 0})
    lines = {
        ANN: None,
        other: "other drill",
        BORIS.replace("Борис", "Dee"): "other name",
        JO.partition(" ")[0]: "no name",
        result_code(PAPER, "ann oneil", {1: 0}): "second attempt",
        "HL2-ABCD-EFGH-JKMN (Eve)": "newer",
        BORIS[:12]: "damaged",
    }
    found = tally(PAPER, "\n".join(lines))
    assert [(one.line, one.cause) for one in found.problems] == list(enumerate(lines.values(), 1))[
        1:
    ]
    assert [one.score.right for one in found.students] == [4]
    assert "of `Cy` is from another drill" in found.problems[0].message


def test_a_code_posted_half_way_is_completed():
    whole = {1: 1, 2: 1, 3: 0, 4: 1}
    assert read(f"{JO}\n{result_code(PAPER, 'jojo2', whole)}\n{JO}") == ([whole], [])


def test_equal_guesses_do_not_look_alike():
    bodies = {result_code(PAPER, name, {1: 1})[11:13] for name in ("Ann", "Bo", "Cy", "Dee")}
    assert len(bodies) > 2


@pytest.mark.parametrize("drill", SEEDED_DRILLS)
def test_every_drill_has_codes(drill):
    paper, guesses = SeededDrill(drill, seed=1, length=4), {1: 1, 2: 0, 4: 1}
    if drill in ("mixed", "equity"):
        guesses[4] = 0.57
    if drill in ("preflop", "shove"):  # One solve is enough.
        guesses = {1: 1}
    code = result_code(paper, "Ann", guesses)
    (student,) = tally(paper, code).students
    assert student.marks == {n: paper.question(n).mark(guess) for n, guess in guesses.items()}
    for other in (SeededDrill(drill, seed=2, length=4), SeededDrill(drill, seed=1, length=5)):
        assert read(code, other) == ([], ["other drill"])


def test_the_longest_code_is_read():
    paper, guesses = SeededDrill("equity", seed=1, length=30), dict.fromkeys(range(1, 31), 1.0)
    assert read(result_code(paper, "Ann", guesses), paper) == ([guesses], [])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(max_size=20), st.text(max_size=40), st.sampled_from([str, str.upper, str.lower]))
def test_any_name_survives_any_talk(name, talk, change):
    code = result_code(PAPER, f"A{name}", {2: 1})
    assert read(change(f"{talk}\n{code}{talk}"))[0] == [{2: 1}]


def test_markup_in_a_name_stays_text():
    code = result_code(PAPER, "<b>=Al</b> (Jr) 🙂", {})
    assert tally(PAPER, code).students[0].name == "<b>=Al</b> [Jr]"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: result_code(PAPER, "🙂", {}), "needs a letter"),
        (lambda: result_code(PAPER, "x" * 61, {}), "limit is 60"),
        (lambda: result_code(PAPER, "Ann", {1: 2}), "from 0 to 1"),
        (lambda: tally(PAPER, " " * (limits.CHAT_CHARACTERS + 1)), "limit is 1,000,000"),
        (lambda: tally(PAPER, ANN * (limits.CHAT_CODES + 1)), "limit is 2,000"),
    ],
)
def test_refusals(make, message):
    with pytest.raises(InputError, match=message):
        make()
