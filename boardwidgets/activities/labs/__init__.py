"""The probability labs: predict, try it, and only then see the exact answer."""
