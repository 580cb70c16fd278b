"""What numbers are called, and which ones children take for each other."""

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
    *("sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_UPSIDE_DOWN = {"6": "9", "9": "6"}


def name(number: int) -> str:
    """Return a number from 0 to 1,000 in words."""
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, ones = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{name(ones)}" if ones else "")
    if number == 1000:
        return "one thousand"
    hundreds, rest = divmod(number, 100)
    return f"{name(hundreds)} hundred" + (f" and {name(rest)}" if rest else "")


def some(count: int, noun: str) -> str:
    return f"one {noun}" if count == 1 else f"{name(count)} {noun}s"


def in_tens(number: int) -> str:
    """Return, for 23, "two tens and three ones"."""
    hundreds, rest = divmod(number, 100) if number > 100 else (0, number)
    parts = zip((hundreds, *divmod(rest, 10)), ("hundred", "ten", "one"), strict=True)
    return " and ".join(some(count, noun) for count, noun in parts if count) or "nothing"


def swapped(number: int) -> set[int]:
    """Return 61 for 16."""
    tens, ones = divmod(number, 10)
    return {10 * ones + tens} - {number} if 0 < tens < 10 and ones else set()


def sound_alikes(number: int) -> set[int]:
    """Return 30 for 13, and 13 for 30."""
    pairs = ({10 + digit, 10 * digit} for digit in range(2, 10))
    return next((pair - {number} for pair in pairs if number in pair), set())


def upturned(number: int) -> set[int]:
    """Return the numbers that differ by one 6 for a 9, or one 9 for a 6."""
    digits = str(number)
    return {
        int(digits[:place] + _UPSIDE_DOWN[digit] + digits[place + 1 :])
        for place, digit in enumerate(digits)
        if digit in _UPSIDE_DOWN
    }


def look_alikes(number: int) -> set[int]:
    return swapped(number) | sound_alikes(number) | upturned(number)
