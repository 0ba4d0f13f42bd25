"""What the property tests of parsers share."""

from hypothesis import strategies as st

from core import InputError


def texts(words):
    """Texts made of a parser's own words, which reach deeper than random ones, and random ones."""
    pieces = st.sampled_from([*words.split(), " ", "\n", "\t"]) | st.characters()
    return st.lists(pieces, max_size=14).map("".join)


def attempt(parse, *arguments):
    """Return a parser's result, or None if it refuses with a message that is safe to show."""
    try:
        return parse(*arguments)
    except InputError as error:
        message = str(error)
    assert message.isprintable()
    assert message.count("`") % 2 == 0
    return None
