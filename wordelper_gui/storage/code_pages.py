"""Which eight-bit code page a text is in, judged by the letters that each would give."""

import re
from collections import Counter

WESTERN = "Windows-1252"
SAMPLED_BYTES = 200_000
LEAST_AGREEMENT = 0.98  # loanwords bring a few foreign letters
LEAST_SHARE_OF_COMMONEST = 0.45

# The letters beyond a to z of one language or a few, likeliest first.
_LATIN = (
    ("Windows-1252", "àâæçèéêëîïôœùûüÿ"),
    ("Windows-1252", "áàâãçéèêíìïñóòôõúùü"),
    ("Windows-1252", "äåæéöøüßšž"),
    ("Windows-1250", "ąćęłńóśźż"),
    ("ISO-8859-2", "ąćęłńóśźż"),
    ("Windows-1254", "âçğıİîöşûü"),
    ("Windows-1252", "áæðéíóöúýþ"),
    ("Windows-1250", "áäčďéěíľĺňóôŕřšťúůýž"),
    ("Windows-1250", "áéíóöőúüű"),
    ("Windows-1250", "ăâîşţ"),
    ("Windows-1250", "čćđšž"),
)
# Almost any byte is a letter in these, so the commonest letters tell them apart.
_OTHER = (
    ("Windows-1251", "оаеинтрсклві"),
    ("KOI8-R", "оаеинтрсклв"),
    ("Windows-1253", "αάοόιίεέτνρσς"),
    ("Windows-1255", "יוהלארמבתש"),
)


def code_page_of(data: bytes) -> str | None:
    start = data[:SAMPLED_BYTES]
    high = bytes(byte for byte in start if byte >= 0x80) or data.translate(None, bytes(range(128)))
    plain = len(re.findall(rb"[A-Za-z]", start))
    # Western text has few accents; many mean another code page, which would read as nonsense.
    otherwise = WESTERN if len(high) <= 8 + plain else None
    # Even a word full of accents has some plain letters.
    if len(high) > 2 * plain:
        share, name = max((_share(high, name, letters), name) for name, letters in _OTHER)
        return name if share >= LEAST_SHARE_OF_COMMONEST else otherwise
    fitting = (name for name, letters in _LATIN if _share(high, name, letters) >= LEAST_AGREEMENT)
    return next(fitting, otherwise)


def _share(high: bytes, code_page: str, letters: str) -> float:
    """Quotes and dashes count for nothing: the Windows code pages agree on them."""
    counts = Counter(high[:SAMPLED_BYTES].decode(code_page, "replace"))
    for sign in "‘’“”„–—…«»·•\xa0\xad":
        del counts[sign]
    fitting = sum(n for char, n in counts.items() if char in letters or char.lower() in letters)
    return fitting / counts.total() if counts else 1
