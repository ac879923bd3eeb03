"""Driving the site as a visitor would."""

import shutil

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
CHROMIUM = {"executable_path": shutil.which("chromium") or shutil.which("chromium-browser")}

expect.set_options(timeout=20_000)


def watch(context, origin):
    """Collects what no page may do: log an error, fail a request, or call a third party."""
    problems = []
    context.on("console", lambda message: message.type == "error" and problems.append(message.text))
    context.on("weberror", lambda error: problems.append(str(error.error)))
    context.on("response", lambda response: response.status >= 400 and problems.append(response.url))
    context.on(
        "requestfailed",
        lambda request: "ABORTED" in request.failure or problems.append(f"{request.url}: {request.failure}"),
    )
    context.on("request", lambda r: r.url.startswith((origin, "blob:", "data:")) or problems.append(r.url))
    return problems


def page_paths(site):
    pages = (page for page in site.rglob("index.html") if page.parent.name != "from-file")  # it only leads on
    return sorted(f"./{page.parent.relative_to(site).as_posix()}/" for page in pages)


def settled(page):
    page.wait_for_selector("[data-engine=ready]:not([data-stale])")


def expect_answer(page, value):
    settled(page)
    expect(page.locator("[data-headline]").get_by_test_id("new-rating")).to_have_text(str(value))


def row(page, number):
    return page.locator("[data-rows] > li").nth(number - 1)


def type_games(page, games):
    """Types (opponent, result) into the rows, adding rows as needed. No opponent: `result` is the kind."""
    for number, (opponent, result) in enumerate(games, 1):
        if number > page.locator("[data-rows] > li").count():
            page.locator("[data-add=opponent]").click()
        row(page, number).locator("[name=opponent]").fill(str(opponent or ""))
        if opponent:
            row(page, number).locator(f"[type=radio][value={result}]").check()
        else:
            row(page, number).locator("[name=status]").select_option(result)


def add_files(page, *paths):
    page.locator("[type=file]").first.set_input_files(paths)
    expect(page.locator("[data-batches]")).to_contain_text(paths[0].name)
    settled(page)


def export(page, name, folder):
    with page.expect_download() as download:
        page.locator(f"[data-export='{name}']").click()
    download.value.save_as(folder / name)
    return folder / name


def table_text(page):
    """The cells of the answer's first table."""
    settled(page)
    rows = page.locator("[data-details] table").first.locator("tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.innerText))")


def offline_ready(page):
    expect(page.get_by_test_id("offline-ready")).to_be_visible(timeout=60_000)


def open_shelf(page):
    page.locator("[data-shelf]").evaluate("shelf => shelf.open = true")
    return page.locator("[data-records] > li")


def keep(page, name):
    page.fill("[data-name]", name)
    expect(open_shelf(page).first.locator("b")).to_have_text(name)
