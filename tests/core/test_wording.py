"""Nothing may go untranslated: no message, and no page meant for users."""

from string import Formatter

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po
from support.project import ROOT

from elo_core.present.i18n import catalogue

ENGLISH_ONLY = {"architecture.md", "benchmarks.md"}
METHODS = [("**.py", "python"), ("**/templates/**.html", "jinja2")]
KEYWORDS = {**DEFAULT_KEYWORDS, "_n": (1, 2), "_p": ((1, "c"), 2), "NP_": ((1, "c"), 2)}


def placeholders(text):
    return {name.split(".")[0] for _, name, _, _ in Formatter().parse(text) if name}


def test_every_message_has_a_translation_with_the_same_placeholders():
    with (ROOT / "elo_core/locale/ja.po").open("rb") as po:
        japanese = read_po(po)
    found = [
        (message, context)
        for package in ("elo_core", "site_hooks")
        for _, _, message, _, context in extract_from_dir(ROOT / package, METHODS, keywords=KEYWORDS)
    ]
    assert len(found) > 150
    for message, context in found:
        english = message if isinstance(message, str) else message[0]
        entry = japanese.get(english, context)
        assert entry, f"run `make wording` and translate: {english}"
        text = entry.string if isinstance(entry.string, str) else entry.string[0]
        assert text, f"untranslated: {english}"
        assert placeholders(text) == placeholders(message if isinstance(message, str) else message[1]), (
            english
        )
        if isinstance(message, str) and not context:
            assert catalogue("ja").gettext(english) == text, (
                "the compiled catalogue is stale: run `make setup`"
            )


def test_every_page_exists_in_both_languages():
    english, japanese = (
        {str(page.relative_to(folder)) for page in folder.rglob("*.md")}
        for folder in (ROOT / "docs/en", ROOT / "docs/ja")
    )
    assert english - ENGLISH_ONLY == japanese
