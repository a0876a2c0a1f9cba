"""Tells a user's program from one of our algorithms, by its spelling alone."""


def command_in(spelling: str) -> tuple[str, str] | None:
    """The protocol and the command of `run:COMMAND` or `mms:COMMAND`."""
    prefix, colon, command = spelling.partition(":")
    prefix = prefix.strip().lower()
    return (prefix, command.strip()) if colon and prefix in ("run", "mms") else None


def names_a_program(spelling: str) -> bool:
    return bool(command_in(spelling)) or spelling.strip().lower().endswith(".py")
