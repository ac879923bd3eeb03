import json
import socket
import subprocess
import sys
import time
from urllib.error import URLError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect
from support.pages import CHROMIUM, expect_answer, export, offline_ready, settled, watch
from support.project import copy_project, replace_in

pytestmark = pytest.mark.offline

CACHED = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(caches_.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
DAMAGE_SNAPSHOT = """async (damage) => {
  const cache = await caches.open("elo-snapshot-/ratings/");
  const [key] = await cache.keys();
  const response = await cache.match(key);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (damage === "flipped") bytes.fill(255, 4e6, 5e6);
  const body = damage === "cut" ? bytes.slice(0, 1000) : bytes;
  await cache.put(key, new Response(body, damage === "unlabelled" ? {} : response));
}"""


def started_from_snapshot(page):
    settled(page)
    return page.locator("[data-tool]").get_attribute("data-restored") == "true"


def test_a_restarted_browser_has_everything_with_the_server_stopped(playwright, host, site, tmp_path):
    def launch():
        options = {"base_url": f"{host.origin}/ratings/", "viewport": {"width": 1280, "height": 800}}
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options, **CHROMIUM)

    with launch() as context:
        page = context.new_page()
        page.goto("./")
        page.fill("[name=rating]", "1609")
        offline_ready(page)
    host.stop()
    with launch() as context:
        problems = watch(context, host.origin)
        page = context.new_page()
        page.goto("./")
        expect_answer(page, 1619)
        assert started_from_snapshot(page)
        offline_ready(page)
        for path in (each for each in site.rglob("index.html") if each.parent.name != "from-file"):
            assert page.goto(f"./{path.relative_to(site)}?from=a-link").ok
        for home, query in (("./", "performance"), ("ja/", "引き分け")):
            page.goto(home)
            page.locator("[name=query]").press_sequentially(query)
            expect(page.locator(".md-search-result__link").first).to_be_visible()
        page.goto("ja/shogi/openings/")
        page.click("[data-sample]")
        assert export(page, "openings.xlsx", tmp_path).read_bytes().startswith(b"PK")
        for link in (".xlsx", ".csv"):
            page.goto("shogi/openings/" if link == ".xlsx" else "tables/")
            with page.expect_download() as download:
                page.locator(f"a[href$='{link}']").first.click()
            assert download.value.path().stat().st_size > 100
        assert [problem for problem in problems if "sw.js" not in problem and "script" not in problem] == []


def test_a_reading_page_is_enough_and_does_not_wait_for_the_runtime(page, host):
    gate = host.hold(".wasm")
    page.goto("ja/faq/")
    expect(page.get_by_test_id("offline-ready")).to_be_hidden()
    gate.set()
    offline_ready(page)
    host.sites.clear()
    page.goto("shogi/#v=1&rating=2000&opponent=2000&result=win")
    expect_answer(page, 2016)


def test_an_offline_copy_that_is_cut_off_is_not_called_ready(context, host):
    host.cut_off.add("files.pack")
    page = context.new_page()
    page.goto("faq/")
    page.wait_for_timeout(2000)
    assert any(path.endswith("files.pack") for path in host.requests)
    expect(page.get_by_test_id("offline-ready")).to_be_hidden()
    host.cut_off.clear()
    page.reload()
    offline_ready(page)


def test_an_upgrade_arrives_whole_and_keeps_the_input(context, host, site, next_release):
    page, other = context.new_page(), context.new_page()
    page.goto("./")
    page.fill("[name=rating]", "1609")
    offline_ready(page)
    other.goto("faq/")
    check = "navigator.serviceWorker.ready.then((registration) => registration.update().then(() => {}))"

    host.sites["ratings"] = next_release
    host.cut_off.add("files.pack")
    page.evaluate(check)
    page.wait_for_timeout(2000)
    page.reload()
    expect_answer(page, 1619)
    expect(page.locator("[data-update]")).to_be_hidden()

    host.cut_off.clear()
    offline_ready(page)
    page.wait_for_timeout(1000)
    page.evaluate(check)
    expect(page.locator("[data-update]")).to_be_visible()
    page.reload()
    expect_answer(page, 1619)
    page.get_by_role("button", name="Update").click()
    expect_answer(page, 1621)
    expect(other.locator("article")).to_contain_text("24 for most adults")
    offline_ready(page)
    old, new = (next(folder.glob("app/*/worker.js")).parent.name for folder in (site, next_release))
    cached = " ".join(page.evaluate(CACHED))
    assert (old in cached, f"{new}/snapshot" in cached) == (False, True)


@pytest.mark.parametrize("damage", ["flipped", "cut", "unlabelled"])
def test_a_corrupt_snapshot_falls_back_quietly_and_is_made_again(page, damage):
    page.goto("./#v=1&rating=1609&opponent=1609&result=win")
    offline_ready(page)
    page.evaluate(DAMAGE_SNAPSHOT, damage)
    page.reload()
    expect_answer(page, 1619)
    assert not started_from_snapshot(page)
    offline_ready(page)
    page.reload()
    assert started_from_snapshot(page)


def test_two_copies_under_one_origin_keep_apart(context, host, next_release):
    host.sites["other"] = next_release
    page = context.new_page()
    for copy, rating in (("ratings", "1609"), ("other", "1400")):
        page.goto(f"/{copy}/")
        settled(page)
        expect(page.locator("[name=rating]")).to_have_value("1613")
        page.fill("[name=rating]", rating)
        offline_ready(page)
    host.sites.clear()
    for copy, answer in (("ratings", 1619), ("other", 1418)):  # 24 × (1 − 0.23) = 18.48
        page.goto(f"/{copy}/")
        expect_answer(page, answer)
        assert started_from_snapshot(page)


@pytest.mark.parametrize("home", ["./", "ja/"])
def test_the_site_can_be_installed(page, home):
    page.goto(f"{home}faq/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], json.loads(found["data"])["display"]) == ([], "standalone")
    assert found["manifest"]["scope"].endswith("/ratings/")
    assert all(page.request.get(icon["url"]).ok for icon in found["manifest"]["icons"])


def test_a_preview_removes_the_offline_copy_and_shows_edits(browser, site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, project = f"http://127.0.0.1:{port}/faq/", copy_project(tmp_path / "project")

    def serve(*command):
        server = subprocess.Popen([sys.executable, "-m", *command], cwd=project, stderr=subprocess.DEVNULL)
        while server.poll() is None:
            try:
                urlopen(url).close()
                break
            except URLError:
                time.sleep(0.2)
        return server

    server = serve("http.server", str(port), "--bind", "127.0.0.1", "--directory", str(site))
    try:
        page = browser.new_page()
        page.goto(url)
        offline_ready(page)
        server.terminate()
        server.wait()
        replace_in(project / "docs/en/faq.md", "# Questions and answers", "# First edit")
        server = serve("elo_core", "site", "serve", "--port", str(port))
        page.reload()
        expect(page.locator("h1")).to_contain_text("First edit")
        replace_in(project / "docs/en/faq.md", "# First edit", "# Second edit")
        expect(page.locator("h1")).to_contain_text("Second edit", timeout=60_000)
        page.close()
    finally:
        server.terminate()
