import pytest

from core import InputError
from core.text_files import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
LISTS = ["1;70,00 €\r\n2;30,00 €\r\n", "£70\n£30", "José 5\u00a0000\nZoë 3’000", "AA,KK,99–66"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", [*LISTS, "99–66", "5", ""])
def test_short_files_in_common_encodings(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", LISTS)
def test_utf_16_without_a_byte_order_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_is_at_the_end_of_a_long_file(encoding):
    text = "Bob 100\n" * 50_000 + "Zoë 200\n"
    assert decode(text.encode(encoding)) == text


def test_a_stray_line_ending_after_utf_16():
    assert decode("AA".encode("utf-16") + b"\n") == "AA"


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
