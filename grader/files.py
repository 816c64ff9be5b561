"""Writing files safely."""

import hashlib
import io
import os
import re
import threading
import unicodedata
from collections.abc import Container, Mapping
from pathlib import Path

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]|^[. -]|[. ]$')
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MAX_NAME_BYTES = 200


def write_whole(path: Path, content: str | bytes) -> None:
    """A reader, or a crash, finds the old file or the new one, and never half of either."""
    partial = path.with_name(f".partial-{os.getpid()}-{threading.get_ident()}")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        partial.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
        os.replace(partial, path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def remove_partial_files(folder: Path) -> None:
    """What a killed `write_whole` leaves."""
    for path in folder.glob(".partial-*"):
        path.unlink(missing_ok=True)


def zipped(files: Mapping[str, bytes], executable: Container[str] = ()) -> bytes:
    """An archive without dates, so that the same files give the same bytes."""
    import zipfile

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def file_stem(text: str, *, distinct: bool = False) -> str:
    """The text itself if every system takes it as a name; else a likeness with a hash."""
    safe = _UNSAFE.sub("_", text).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    if safe == text and not distinct and not _RESERVED_ON_WINDOWS.match(text):
        return text
    return f"{safe.replace('.', '_')}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


def folded(name: str) -> str:
    """Equal for names that macOS or Windows would take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def readable(name: str) -> str:
    """A file name or argument as text, also where the locale could not decode it."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def on_disk(name: str) -> str:
    """The way back: a name that reaches the file system as UTF-8, whatever the locale."""
    return os.fsdecode(name.encode())
