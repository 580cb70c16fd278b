"""All that is known of old formats, with a module for each.

These turn plain data into today's plain data as it is opened. They check nothing: the result is
checked like any other, and whatever they stumble on is reported as damage.
"""

# What a migration may raise when its data is damaged.
FAULTS = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
