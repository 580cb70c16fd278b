"""How a pupil is known again: by their device, by their secret pictures, or at a class tablet."""

from hashlib import sha256
from itertools import permutations

from boardwidgets.engine.players import TOKENS
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.members import Member

PICTURES_OFFERED = 9  # a secret is two of these, in order
_PICTURES = 36  # fixed, so that a new picture cannot push a secret out of a pupil's nine
MOST_WRONG_GUESSES = 3  # after which only the teacher can let that pupil in on a new device
MOST_DEVICES = 5  # for one pupil
_OF_A_CLASS = "pupil IN (SELECT id FROM pupils WHERE class = ?)"
_TABLES_ABOUT_A_PUPIL = ("secrets", "devices", "progress", "attempts", "work", "numerals")


def pictures_offered(pupil: Member) -> list[int]:
    """Return the same few every time, and never their own, which a classmate would try first."""
    others = [number for number in range(_PICTURES) if TOKENS[number] != pupil.picture]
    others.sort(key=lambda number: sha256(f"{pupil.id} {number}".encode()).digest())
    return others[:PICTURES_OFFERED]


class Recognition:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def is_unclaimed(self, pupil: str) -> bool:
        """Return whether a pupil is only a name so far, with no work that could be opened."""
        for table in _TABLES_ABOUT_A_PUPIL:
            if self._rows(f"SELECT 1 FROM {table} WHERE pupil = ? LIMIT 1", pupil):
                return False
        if self._rows("SELECT 1 FROM gallery WHERE maker = ? LIMIT 1", pupil):
            return False
        return not self._rows("SELECT 1 FROM leagues WHERE instr(text, ?)", pupil)

    def last_at(self, device: str, class_id: str) -> str:
        query = f"SELECT pupil FROM devices WHERE device = ? AND {_OF_A_CLASS}"
        return next((pupil for (pupil,) in self._rows(query, device, class_id)), "")

    def remember(self, device: str, class_id: str, pupil: str) -> None:
        """A device knows one pupil of a class, or a shared one would soon open everybody's work."""
        self.forget_device(device, class_id)
        self._rows("INSERT INTO devices VALUES (?, ?)", device, pupil)
        latest = f"SELECT rowid FROM devices WHERE pupil = ? ORDER BY 1 DESC LIMIT {MOST_DEVICES}"
        self._rows(f"DELETE FROM devices WHERE pupil = ? AND rowid NOT IN ({latest})", pupil, pupil)

    def forget_device(self, device: str, class_id: str) -> None:
        self._rows(f"DELETE FROM devices WHERE device = ? AND {_OF_A_CLASS}", device, class_id)

    def forget_devices_of(self, pupil: str) -> None:
        self._rows("DELETE FROM devices WHERE pupil = ?", pupil)

    def has_secret(self, pupil: str) -> bool:
        return bool(self._rows("SELECT 1 FROM secrets WHERE pupil = ?", pupil))

    def is_guessed_out(self, pupil: str) -> bool:
        query = "SELECT 1 FROM secrets WHERE pupil = ? AND wrong_guesses >= ?"
        return bool(self._rows(query, pupil, MOST_WRONG_GUESSES))

    def set_secret(self, pupil: Member, pictures: str) -> None:
        """`pictures` is two numbers, such as "14 0"."""
        pairs = permutations(pictures_offered(pupil), 2)
        if pictures not in (f"{first} {second}" for first, second in pairs):
            raise RulesError(_("Tap two different pictures."))
        self._rows("REPLACE INTO secrets VALUES (?, ?, 0)", pupil.id, pictures)

    def guess(self, pupil: str, pictures: str) -> bool:
        """Wrong guesses are counted in the book, so a new class or a restart gives no more."""
        query = "SELECT 1 FROM secrets WHERE pupil = ? AND pictures = ? AND wrong_guesses < ?"
        is_right = bool(self._rows(query, pupil, pictures, MOST_WRONG_GUESSES))
        count = "0" if is_right else "wrong_guesses + 1"
        self._rows(f"UPDATE secrets SET wrong_guesses = {count} WHERE pupil = ?", pupil)
        return is_right

    def forget_secret(self, pupil: str) -> None:
        self._rows("DELETE FROM secrets WHERE pupil = ?", pupil)

    def tablets(self) -> dict[str, int]:
        """Return the number of each class tablet. They serve every class in the book."""
        return dict(self._rows("SELECT device, number FROM tablets ORDER BY number"))

    def mark_tablet(self, device: str) -> None:
        self._rows("DELETE FROM devices WHERE device = ?", device)
        self._rows("INSERT OR IGNORE INTO tablets (device) VALUES (?)", device)

    def unmark_tablet(self, number: int) -> None:
        self._rows("DELETE FROM tablets WHERE number = ?", number)
