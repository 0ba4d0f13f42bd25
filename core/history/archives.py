"""Open the zip archives in which sites export their histories."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from .. import limits
from ..errors import InputError
from .files import check_size

Source = str | bytes | InputError

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# Only these methods can be stopped at a stated size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_SYSTEM_FILES = ("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini")
_DOCUMENT_PARTS = ("[Content_Types].xml", "META-INF/manifest.xml")


def is_system_file(path: str) -> bool:
    """Whether a file is one that macOS or Windows puts in folders by itself."""
    return any(part in _SYSTEM_FILES for part in PurePosixPath(path).parts)


def unpacked_size(source: Source) -> int:
    """Return how many bytes of history a file holds: those of its members, if it is an archive."""
    if isinstance(source, bytes) and source.startswith(_SIGNATURES):
        try:
            return sum(member.file_size for member in _open(source)[1])
        except InputError:
            return 0
    return 0 if isinstance(source, InputError) else len(source)


def unpack(name: str, source: Source) -> Iterator[tuple[str, Source]]:
    """Yield an archive's members one at a time, or any other file as it is."""
    if not (isinstance(source, bytes) and source.startswith(_SIGNATURES)):
        yield name, source
        return
    try:
        archive, members = _open(source)
    except InputError as error:
        yield name, error
        return
    for member in members:
        yield f"{name}/{member.filename}".removeprefix("/"), _read(archive, member)


def _open(data: bytes) -> tuple[zipfile.ZipFile, list[zipfile.ZipInfo]]:
    check_size(len(data))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise InputError("The archive is damaged or cut short. Download it again.") from None
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/") and not is_system_file(member.filename)
    ]
    if not members:
        raise InputError("The archive is empty.")
    if any(member.filename in _DOCUMENT_PARTS for member in members):
        raise InputError("It is a document or a workbook, not text. Save it as plain text.")
    if len(members) > limits.HISTORY_FILES:
        raise InputError(f"The archive has more files than the limit of {limits.HISTORY_FILES:,}.")
    check_size(sum(member.file_size for member in members), "Unpacked, the archive has")
    return archive, members


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | InputError:
    if member.flag_bits & _ENCRYPTED:
        return InputError("It is locked with a password. Unpack the archive first.")
    if member.compress_type not in _METHODS:
        return InputError("It is packed by an unusual method. Unpack the archive first.")
    try:
        with archive.open(member) as file:
            data = file.read(member.file_size + 1)
    except _DAMAGE:
        return InputError("It is damaged inside its archive. Download the archive again.")
    if data.startswith(_SIGNATURES):
        return InputError("It is an archive inside an archive. Unpack the outer one first.")
    return data
