"""`make test-browsers`: calculating and offline reloading in Firefox and WebKit."""

import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from support.pages import expect_answer, offline_ready


def test_firefox(playwright, host):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as browser:
        page = browser.new_page()
        page.goto(f"{host.origin}/ratings/")
        page.fill("[name=rating]", "1609")
        expect_answer(page, 1619)
        offline_ready(page)
        host.stop()
        page.goto(f"{host.origin}/ratings/ja/")
        expect_answer(page, 1619)
        assert page.locator("[data-tool]").get_attribute("data-restored") == "true"
        page.goto(f"{host.origin}/ratings/shogi/openings/")
        page.click("[data-sample]")
        page.get_by_text("240 read").wait_for()


def test_webkit(host):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))) as browser:

        def wait_for(selector, text=""):
            found = f"return document.querySelector({selector!r})?.textContent.includes({text!r})"
            WebDriverWait(browser, 60).until(lambda _: browser.execute_script(found), selector)

        browser.get(f"{host.origin}/ratings/")
        field = browser.find_element("name", "rating")
        field.clear()
        field.send_keys("1609")
        wait_for("[data-testid=new-rating]", "1619")
        wait_for("[data-testid=offline-ready]:not([hidden])")
        host.stop()
        browser.get(f"{host.origin}/ratings/ja/")
        wait_for("[data-testid=new-rating]", "1619")
        browser.get(f"{host.origin}/ratings/shogi/openings/")
        wait_for("[data-engine=ready]")
        browser.execute_script("document.querySelector('[data-sample]').click()")
        wait_for("[data-details]", "240 read")
