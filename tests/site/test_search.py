import json
import re
from collections import Counter
from html import unescape

import pytest
from playwright.sync_api import expect
from support.pages import offline_ready

from elo_core.present import shogi_terms
from elo_core.present.i18n import _, language

FIRST_FIVE = """async ([index, queries]) => {
  const worker = new Worker(new URL(JSON.parse(document.getElementById("__config").textContent).search, location.href));
  const ask = (type, data) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.data);
    worker.postMessage({ type, data });
  });
  await ask(0, index);
  const found = {};
  for (const query of queries) {
    found[query] = (await ask(2, query)).items.slice(0, 5).map(([best]) => best.location.split("#")[0]);
  }
  return found;
}"""
TERMS = {
    "": {"sennichite": "shogi/faq/", "repetition": "shogi/faq/", "shodan": "shogi/faq/"},
    "ja/": {
        "角落ち": "shogi/tables/",
        "振り飛車": "shogi/by-opening/",
        "初段は何点": "shogi/faq/",
        "Ｋ係数": "faq/",
        "４００": "how-elo-works/",
    },
}


@pytest.mark.parametrize("home", TERMS)
def test_every_heading_and_term_finds_its_page(page, site, home):
    index = json.loads((site / home / "search/search_index.json").read_text("utf-8"))
    headings = {
        (unescape(re.sub("<.*?>", "", doc["title"])), doc["location"].partition("#")[0])
        for doc in index["docs"]
    }
    with language(home.strip("/") or "en"):
        names = [
            _(name) for name in (shogi_terms.OPENINGS | shogi_terms.STRATEGIES | shogi_terms.CASTLES).values()
        ]
    wanted = [*headings, *TERMS[home].items(), *((name, "shogi/by-opening/") for name in names)]
    page.goto(f"{home}faq/")
    found = page.evaluate(FIRST_FIVE, [index, [query for query, _page in wanted]])
    pages_with = Counter(heading for heading, _page in headings)
    # A heading that more than five pages have can only bring up five of them.
    missed = [(query, path) for query, path in wanted if path not in found[query] and pages_with[query] <= 5]
    assert missed == []
    assert all(
        (query, path) in headings for query, count in pages_with.items() if count > 5 for path in found[query]
    )


@pytest.mark.offline
def test_offline_search_and_addresses_without_the_last_slash(page, host):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("faq/")
    offline_ready(page)
    host.stop()
    for address in ("target", "ja"):
        page.goto(address)
        assert page.url.endswith(f"/ratings/{address}/")
    page.goto("ja/faq/")
    page.locator("[name=query]").press_sequentially("中飛車")
    expect(page.locator(".md-search-result__link").first).to_contain_text("戦法別R点")


def test_nothing_unused_is_shipped_and_the_notices_cover_the_rest(site):
    assert [path for path in site.rglob("*") if path.suffix == ".map" or "lunr" in path.parts] == []
    named = set(re.findall("===== (.*) =====", (site / "third-party-notices.txt").read_text("utf-8")))
    assert named >= {
        "pyodide",
        "rxjs",
        "clipboard",
        "workbox-precaching",
        "workbox-routing",
        "brotli-dec-wasm",
        "beautifulsoup4",
    }
