"""One plain sentence for each of a beginner's commonest errors."""

import re

from core.text import Text

# The first pattern that matches the start of Python's own words gives the sentence.
_SENTENCES = {
    r"NameError: name ": Text(
        "Nothing has this name yet: check its spelling, and that it is set or imported earlier."
    ),
    r"UnboundLocalError": Text(
        "The function sets this variable, so it is its own, but reads it while it has no value."
    ),
    r"(TypeError: .*(['\"]|not |iterable )|AttributeError: ')NoneType": Text(
        "A value here is None, which is what a function gives when it has no return."
    ),
    r"TypeError: (.*indices must be integers.*float|'.*float\d*' object cannot be interpreted)"
    r"|IndexError: only integers": Text(
        "A whole number is needed here: 6 / 2 gives the float 3.0, while 6 // 2 gives 3."
    ),
    r"IndexError: .*(out of range|out of bounds|empty|no slot|hors d|vide)": Text(
        "It asks for an item that is not there: an empty list has none, "
        "and the last of n items has the index n − 1."
    ),
    r"KeyError: (?!'pop|'dictionary is empty)": Text(
        "It looks for a key that is not in the dict or the set: test for it first, with “in”."
    ),
    r"ZeroDivisionError: .*(by zero|modulo)": Text(
        "It divides by zero, as when the number after a /, a // or a % is 0."
    ),
    r"ValueError: (too many|not enough) values to unpack": Text(
        "The names and the values to put in them differ in number: “x, y = …” needs exactly two."
    ),
    r"TypeError: cannot unpack": Text(
        "A single value cannot be shared out among names: “x, y = …” needs a pair."
    ),
    r"AttributeError: .* has no attribute": Text(
        "What is before the dot has nothing of that name: check the spelling, and what it holds."
    ),
    r"IndentationError: expected an indented": Text(
        "After a line that ends with a colon, at least one line must start further to the right."
    ),
    r"IndentationError: (unexpected|unindent)|TabError": Text(
        "The lines of one block must all start with exactly the same spaces or tabs."
    ),
    r"SyntaxError: expected ':'": Text(
        "Python needs a colon: at the end of an if, a for, a while or a def, and right after else."
    ),
    r"SyntaxError: '.' was never closed": Text("A bracket is opened, and never closed."),
    r"SyntaxError: (unmatched '|closing parenthesis)": Text(
        "A closing bracket does not match: one is missing, extra, or of the wrong kind."
    ),
    r"SyntaxError: .*meant ['\"]==": Text(
        "A single = stores a value, which cannot be done here: to compare, write ==."
    ),
    r"RecursionError": Text(
        "Too many calls were waiting at once, as when a function keeps calling itself."
    ),
}


def explanation_of(error: str) -> Text | None:
    """Explain an error that is written as Python does: "KeyError: 3". None if it is a rare one."""
    return next((text for pattern, text in _SENTENCES.items() if re.match(pattern, error)), None)
