"""The one error that users are meant to see, and help with wording messages."""


class InputError(ValueError):
    """Bad input. The message names the cause and the way out."""


def quoted(text: object, most: int = 40) -> str:
    """Someone's text, safe to put in a message: short, and with no control characters."""
    whole = str(text)
    return f"'{printable(whole[:most])}{'…' if len(whole) > most else ''}'"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
