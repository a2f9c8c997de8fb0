"""Drives the HTML report in Chromium."""

import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

KERNEL = "static __global__ void k() {}\n"
MARKUP = "</script><img src=x onerror=document.title='run'>"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def open_report(browser):
    with open("report.html", "wb") as page:
        done = subprocess.run(["launchlint", "--format=html"], stdout=page, check=False)
    assert done.returncode == 1
    browser.get(Path("report.html").resolve().as_uri())


def press(browser, *keys):
    webdriver.ActionChains(browser).send_keys(*keys).perform()


def tab_to(browser, parent):
    for _ in range(20):
        press(browser, Keys.TAB)
        if (
            browser.execute_script("return document.activeElement.parentNode.id")
            == parent
        ):
            return
    raise AssertionError(f"the Tab key does not get to {parent}")


def text_of(browser, name):
    return browser.find_element(By.ID, name).text


def count(browser, selector):
    return len(browser.find_elements(By.CSS_SELECTOR, selector))


def check_small(browser):
    write("src/tile.cpp", "int tiles(int n) { int t = (n + 7) / 8; return t; }\n")
    write(
        "src/blur.cu",
        KERNEL + "int tiles(int);\n"
        f"void blur(int rows) {{ // {MARKUP}\n"
        "  k<<<dim3(1, tiles(rows)), 32>>>();\n"
        "}\n"
        "void attend(int heads) { k<<<dim3(1, heads), 32>>>(); }\n",
    )
    write("<b>odd & old/wide.cu", KERNEL + "void wide() { k<<<1, 2048>>>(); }\n")
    open_report(browser)
    assert text_of(browser, "count") == "findings: 2, other launches: 0"
    assert "2,048 threads" in text_of(browser, "detail")

    tab_to(browser, "list")
    press(browser, Keys.DOWN)
    detail = text_of(browser, "detail")
    for expected in ("524,281", "524,280", "src/tile.cpp:1", "limit 65,535", MARKUP):
        assert expected in detail, (expected, detail)
    assert count(browser, "svg .size") == count(browser, "svg .limit") == 1
    assert "<b>odd & old/" in text_of(browser, "directories")
    assert count(browser, "img, b") == 0 and browser.title == "launchlint"

    browser.find_element(By.ID, "unlikely").send_keys(Keys.SPACE)
    assert count(browser, "#list button") == 3
    tab_to(browser, "directories")
    press(browser, Keys.END)
    assert count(browser, "#list button") == 2
    press(browser, "/", "heads")
    assert count(browser, "#list button") == 1
    assert "counts attention heads" in text_of(browser, "detail")


def check_large(browser):
    for part in range(50):
        launches = (f"void f{i}() {{ k<<<{i + 1}, 32>>>(); }}\n" for i in range(100))
        write(f"many/{part}/a.cu", KERNEL + "".join(launches))
    open_report(browser)
    assert text_of(browser, "count") == "findings: 2, other launches: 5,000"
    shown = count(browser, "#list button")
    tab_to(browser, "list")
    press(browser, Keys.END, Keys.DOWN)
    assert shown < count(browser, "#list button") < 1000
    press(browser, "/", "many/49/a.cu:101")
    assert count(browser, "#list button") == 1


options = webdriver.ChromeOptions()
# Containers have no user namespaces for the sandbox, and little shared memory.
for flag in (
    "--headless",
    "--no-sandbox",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
):
    options.add_argument(flag)
options.add_argument("--window-size=1400,900")
service = Service(shutil.which("chromedriver"))
with webdriver.Chrome(service=service, options=options) as chromium:
    check_small(chromium)
    check_large(chromium)
    assert not chromium.get_log("browser")
