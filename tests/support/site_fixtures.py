"""The built site, a host for it and a browser, for every test that asks."""

import pytest
from playwright.sync_api import sync_playwright

from support.pages import CHROMIUM, PHONE, watch
from support.project import ROOT, copy_project, mkdocs_build, replace_in
from support.server import Host


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    build = mkdocs_build(ROOT, out)
    assert build.returncode == 0, build.stderr
    assert "WARNING" not in build.stderr
    return out


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A release in which an established player's K is 24, and the last band of FIDE's table ends at 777."""
    folder = tmp_path_factory.mktemp("next")
    project = copy_project(folder / "project")
    replace_in(project / "elo_core/systems/fide/rules/k_factor.py", "10, 20, 40", "10, 24, 40")
    replace_in(project / "elo_core/systems/fide/rules/tables.py", "(735, 99)", "(777, 99)")
    assert mkdocs_build(project, folder / "site").returncode == 0
    return folder / "site"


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
def context(browser, host, request):
    workers = "allow" if request.node.get_closest_marker("offline") else "block"
    context = browser.new_context(viewport=PHONE, service_workers=workers, base_url=f"{host.origin}/ratings/")
    context.set_default_timeout(20_000)
    yield context
    context.close()


@pytest.fixture
def page(context, host):
    """A phone's page. The test fails if it logs an error, fails a request or calls a third party."""
    problems = watch(context, host.origin)
    yield context.new_page()
    assert problems == []
