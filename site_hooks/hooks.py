"""The only module that knows MkDocs' events. They run once for each language."""

from pathlib import Path

from jinja2 import Environment, TemplateError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page

from elo_core.model.errors import InputError
from elo_core.present.i18n import language
from elo_core.present.wording import sentence
from site_hooks import calculators, downloads, formulas, links, markers, notices, offline, search
from site_hooks.app import App

_app: App
_preview = False


def on_startup(command: str, **_: object) -> None:
    global _preview
    _preview = command == "serve"


def on_pre_build(config: MkDocsConfig) -> None:
    global _app
    try:
        _app = App.prepare(Path(config.docs_dir, "assets", "app"), preview=_preview)
    except InputError as error:
        raise PluginError(sentence(error)) from error


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    try:
        with language(_language(config)):
            return markers.fill(markdown, page.url)
    except (TemplateError, InputError, KeyError) as error:
        raise PluginError(f"{page.file.src_uri}: bad marker: {error!r}") from error


def on_page_content(html: str, **_: object) -> str:
    # A wide Markdown table scrolls in a box, which a keyboard can reach only through its content.
    return formulas.to_mathml(html).replace("<table>\n", '<table tabindex="0">\n')


def on_env(env: Environment, config: MkDocsConfig, **_: object) -> None:
    with language(_language(config)):
        offline_notices = calculators.TEMPLATES.get_template("offline.html").render()
    env.globals.update(
        app=_app.url,
        language_root=links.language_root,
        offline_notices=offline_notices,
        preview=_preview,
    )


@event_priority(-200)  # after the i18n plugin, which builds the other languages inside its own event
def on_post_build(config: MkDocsConfig) -> None:
    if config.plugins["i18n"].building:  # type: ignore[attr-defined]
        return
    site = Path(config.site_dir)
    search.split_index(site)
    search.remove_unused(site)
    downloads.write(site)
    (site / notices.URL).write_text(notices.text(_app.bundled), "utf-8")
    _app.write(site)
    offline.write_manifests(site)
    offline.write_service_worker(site, _app, preview=_preview)


def _language(config: MkDocsConfig) -> str:
    return str(config.plugins["i18n"].current_language)  # type: ignore[attr-defined]
