"""The built site, a host for it and a browser, for every test that asks."""

import pytest
from playwright.sync_api import sync_playwright

from support.pages import CHROMIUM, PHONE, watch
from support.project import ROOT, mkdocs_build
from support.server import Host


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    build = mkdocs_build(ROOT, out)
    assert build.returncode == 0, build.stderr
    assert "WARNING" not in build.stderr
    return out


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return playwright.chromium.launch(**CHROMIUM)


@pytest.fixture
def host(site):
    server = Host(ratings=site)
    yield server
    server.stop()


@pytest.fixture
def context(browser, host):
    context = browser.new_context(viewport=PHONE, base_url=f"{host.origin}/ratings/")
    context.set_default_timeout(20_000)
    yield context
    context.close()


@pytest.fixture
def page(context, host):
    """A phone's page. The test fails if it logs an error, fails a request or calls a third party."""
    problems = watch(context, host.origin)
    yield context.new_page()
    assert problems == []
