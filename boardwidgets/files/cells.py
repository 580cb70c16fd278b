"""A spreadsheet's values, as the teacher who typed them sees them."""

import re
from decimal import Decimal
from fractions import Fraction


def undrifted(cell: str) -> str:
    """Return 1/3, 0.3 or 12 for a number as a spreadsheet writes it, which nobody would type."""
    if re.fullmatch(r"-?\d([.,]\d{1,15})?[eE][-+]\d\d?", cell):
        return f"{Decimal(cell.replace(',', '.')).normalize():f}"
    if not re.fullmatch(r"-?\d{1,9}[.,]\d{9,20}", cell):
        return cell
    value = Fraction(cell.replace(",", "."))
    near = value.limit_denominator(1000)
    if abs(near - value) > Fraction(1, 10**9):
        return cell
    return f"{float(near):.12g}" if 1000 % near.denominator == 0 else str(near)
