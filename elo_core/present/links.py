"""Links between the calculators. They are relative, so that the site works at any sub-path."""

Pairs = list[tuple[str, str]]

LINK_VERSION = "1"
_RESERVED = {ord(character): f"%{ord(character):02X}" for character in '%&=+# "<>\n'}


def fragment(pairs: Pairs) -> str:
    # urllib would add a tenth to the first download, and a fragment needs only these escaped.
    return "#" + "&".join(f"{key}={text.translate(_RESERVED)}" for key, text in [("v", LINK_VERSION), *pairs])


def between(source: str, target: str, pairs: Pairs) -> str:
    """Both pages are given from the same root."""
    return ("../" * source.count("/") + target or "./") + fragment(pairs)
