"""Homework as a file, and as text for a link. `docs/links.md` gives both, which are promised."""

import base64
import json
import re
import zlib
from typing import Any

from .. import limits
from ..errors import InputError, quote
from ..text_files import decode
from .homework import Exercise, Homework
from .records import Record, from_records, plain, spot_record, turn_record

FORMAT, VERSION = "holdem-lab-homework", 1

_LINK = re.compile(r"hw([0-9]{1,6})-(.*)")
# What the constructors raise for a JSON value of the wrong type or shape.
_MISSHAPEN = (TypeError, LookupError, AttributeError, ValueError, OverflowError, RecursionError)


def _record(homework: Homework) -> Record:
    spots, questions = list[Record](), list[Record]()
    for exercise in homework.exercises:
        asked = exercise.question
        if (spot := spot_record(asked)) not in spots:
            spots.append(spot)
        more = {"note": exercise.note, "answer": getattr(asked, "stored", ())}
        questions.append({"spot": spots.index(spot) + 1, **turn_record(asked), **more})
    return dict(plain({"title": homework.title, "questions": questions, "spots": spots}))


def _encoded(record: Record, **layout: Any) -> bytes:
    data = json.dumps(record, ensure_ascii=False, **layout).encode()
    _check_size(len(data) + 1)
    return data


def _check_size(size: int) -> None:
    if size > limits.HOMEWORK_BYTES:
        raise InputError(
            f"Homework has at most {limits.HOMEWORK_BYTES:,} bytes, and this has more."
        )


def homework_file(homework: Homework) -> str:
    """Return the text of a homework's file."""
    record = {"format": FORMAT, "version": VERSION, **_record(homework)}
    return _encoded(record, indent=1).decode() + "\n"


def homework_link(homework: Homework) -> str | None:
    """Return a homework as the value of a link's parameter, or None if it needs a file."""
    packed = zlib.compress(_encoded(_record(homework), separators=(",", ":")), 9)
    text = f"hw{VERSION}-{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return text if len(text) <= limits.HOMEWORK_LINK_CHARACTERS else None


def read_homework(source: str | bytes) -> Homework:
    """Read what `homework_link` or `homework_file` wrote, as text or as a file's bytes."""
    _check_size(len(source))
    text = (decode(source) if isinstance(source, bytes) else source).strip("\ufeff \t\r\n")
    if link := _LINK.fullmatch("".join(text.split())):
        _check_version(link[1])
        return _homework(_json(_unpacked(link[2])))
    record = _json(text)
    if record.get("format") != FORMAT:
        raise InputError("This is not homework that Holdem Lab saved.")
    _check_version(str(record.get("version")))
    return _homework(record)


def _check_version(version: str) -> None:
    if version != str(VERSION):
        raise InputError(
            f"The homework has version {quote(version)}, and this Holdem Lab reads version "
            f"{VERSION}. Update Holdem Lab to open it."
        )


def _unpacked(text: str) -> str:
    if len(text) > limits.HOMEWORK_LINK_CHARACTERS:
        raise InputError(
            f"Homework in a link has at most {limits.HOMEWORK_LINK_CHARACTERS:,} characters. "
            "Send its file instead."
        )
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), limits.HOMEWORK_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    _check_size(len(data))
    if not inflater.eof:
        raise InputError("The homework's link is damaged or cut short. Copy it again.")
    return data.decode(errors="replace")


def _json(text: str) -> Record:
    try:
        record = json.loads(text, parse_float=lambda number: plain(float(number)))
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is not saved homework: line {error.lineno} is not JSON, or it is cut short."
        ) from None
    except (ValueError, RecursionError):
        record = None
    return record if isinstance(record, dict) else {}


def _homework(record: Record) -> Homework:
    spots, questions = record.get("spots"), record.get("questions")
    if not isinstance(spots, list) or not isinstance(questions, list):
        raise InputError("The homework is damaged: it lacks its spots or its questions.")
    limits.QUESTIONS.check(len(questions))
    by_number, exercises = dict(enumerate(spots, 1)), []
    for number, turn in enumerate(questions, 1):
        try:
            asked = from_records(by_number[turn["spot"]], turn)
            exercises.append(Exercise(asked, turn.get("note", "")))
        except InputError as error:
            raise InputError(f"Question {number} of the homework: {error}") from None
        except _MISSHAPEN:
            raise InputError(
                f"The homework is damaged: question {number} has a missing or misshapen part."
            ) from None
    return Homework(exercises, record.get("title", ""))
