"""Backups, in the file that the desktop reads and writes. The worker carries it in and out."""

import shutil
from collections.abc import Callable
from pathlib import Path

from blackjack.engine.errors import BlackjackError
from blackjack.storage.backups import CheckedCopy, back_up, put_in_place, restoring
from blackjack.storage.errors import StoreError
from blackjack.storage.files import FILE_NAME, VISITORS_FILE, data_path


def _parcel() -> Path:
    """Beside the data folder, since all that is in there is saved."""
    return data_path().parent.with_name("backup.db")


def _replaced() -> Path:
    return data_path(f"{FILE_NAME}.replaced-1")


def _look() -> dict[str, object]:
    return {"has_replaced": _replaced().exists()}


def _export() -> str:
    return str(back_up(_parcel())[FILE_NAME])


def _export_replaced() -> None:
    shutil.copyfile(_replaced(), _parcel())


def _compare() -> dict[str, str]:
    """What the file holds, and what it would replace. Nothing is changed."""
    with restoring(_parcel()) as parts:
        offered = str(_local_players(parts).contents)
    try:
        here = _export()
    except (StoreError, KeyError):
        here = "nothing that can be read"
    return {"offered": offered, "here": here}


def _restore() -> str:
    """What it replaces is kept until the next import. Call it with the store closed."""
    with restoring(_parcel()) as parts:
        contents = _local_players(parts).contents
        for name in (FILE_NAME, VISITORS_FILE):
            for earlier in data_path().parent.glob(f"{name}.replaced-*"):
                earlier.unlink()
        for name, part in parts.items():
            put_in_place(part.copy, data_path(name))
    return str(contents)


def _local_players(parts: dict[str, CheckedCopy]) -> CheckedCopy:
    if FILE_NAME not in parts or parts[FILE_NAME].contents.visitors:
        raise BlackjackError("That file holds a public server's visitors, who cannot play here.")
    return parts[FILE_NAME]


def _naming_the_file(request: Callable[[], object]) -> Callable[[], object]:
    """The player has never heard of the path that it has in here."""

    def named() -> object:
        try:
            return request()
        except StoreError as error:
            text = str(error).replace(str(_parcel()), "that file")
            raise BlackjackError(text[0].upper() + text[1:]) from error

    return named


REQUESTS: dict[str, Callable[[], object]] = {
    "look": _look,
    "export": _export,
    "export replaced": _export_replaced,
    "compare": _naming_the_file(_compare),
    "restore": _naming_the_file(_restore),
}
