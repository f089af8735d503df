"""Opens the page in headless Chromium, as a phone or a television, always on loopback.

with chromium() as browser:
    phone = join(browser, address.url, address.code, "Zoe")
    words = whisper(phone)
"""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from scripts.system_packages import CHROMIUMS

PHONE = {"width": 390, "height": 760}
TELEVISION = {"width": 1920, "height": 1080}
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    found = filter(None, map(shutil.which, CHROMIUMS))
    program = next(found, None)
    if program is None:
        raise RuntimeError("The page's tests need chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def on_loopback(url):
    return f"http://127.0.0.1:{urlsplit(url).port}"


def device(browser, viewport=PHONE, **options):
    """A blank page with storage of its own."""
    context = browser.new_context(viewport=viewport, **options)
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def watch(browser, url, viewport=TELEVISION, **options):
    page = device(browser, viewport, **options)
    page.goto(url)
    expect(page.locator("#table")).to_be_visible()
    return page


def scan(page, url, code):
    """Goes where the QR code leads. `url` is any of the page's addresses."""
    page.goto(f"{on_loopback(url)}/#{code}")
    return page


def choose_seat(page, name):
    page.locator("#free-seats button").filter(has=page.get_by_text(name, exact=True)).click()


def sit(page, name):
    choose_seat(page, name)
    expect(page.locator("#me")).to_have_text(name)
    return page


def join(browser, url, code, name, **options):
    """A new phone in the seat of `name`."""
    return sit(scan(device(browser, **options), url, code), name)


def whisper(page, other_than=""):
    """Waits for words in the phone's earbud, and gives them as a screen reader gets them."""
    while True:
        expect(page.locator("#whisper")).not_to_have_text(other_than)
        words = page.locator("#whisper").text_content()
        if words not in ("", other_than):
            return words
        page.wait_for_timeout(20)
