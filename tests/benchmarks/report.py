"""The battle report in a real browser: at phone and desktop widths, with no script, and printed.

    python -m tests.benchmarks.report [RECORD ...] [--out FOLDER]

It needs `pip install playwright pypdfium2`, and Chromium on the PATH. With no record it checks the stored one of each
rule system and the largest shipped battle. Screenshots and PDFs are left in the folder, to be looked at.
"""

import shutil
import time

import pypdfium2
from playwright.sync_api import sync_playwright

from game.client.battle.report.page import report_page
from game.files.annotations import Annotation, Arrow
from game.lab.chronicle.story import Story
from tests.benchmarks.clips import battles, command_line
from tests.benchmarks.measure import show

HOSTILE = '</script></title></svg><img src=x onerror=alert(1)> {{ 7 * 7 }} & "ザク" <!--'
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
HANDHELD = {"device_scale_factor": 2, "is_mobile": True, "has_touch": True}
SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, **HANDHELD},
    "desktop": {"viewport": {"width": 1366, "height": 850}},
}
PICTURE = "document.querySelector('canvas').toDataURL()"


def stories(paths):
    """Each has a hostile comment."""
    for name, battle in battles(paths):
        arrows = (Arrow(start=(10, 10, 0), end=(24, 20, 0)), Arrow(start=(26, 22, 0), end=(26, 22, 0), ink="red"))
        notes = {len(battle.steps) // 2: Annotation(comment=HOSTILE, arrows=arrows)}
        yield name, Story(battle, battle.setup.name, notes)


def opened(browser, file, faults, **screen):
    page = browser.new_context(offline=True, **screen).new_page()
    page.on("request", lambda request: request.url == file.as_uri() or faults.append(f"it fetched {request.url}"))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: (faults.append("a comment was run"), dialog.dismiss()))
    page.goto(file.as_uri())
    return page


def drag_the_slider(page, share):
    slider = page.locator("#slider")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 8, middle)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * share, middle, steps=3)
    page.mouse.up()
    return int(slider.input_value()), page.inner_text("#when"), page.evaluate(PICTURE)


def check_a_screen(page, story, width, shots):
    assert page.evaluate("document.documentElement.scrollWidth") <= width, "it scrolls sideways"
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)"), "a picture is broken"
    page.screenshot(path=f"{shots}-top.png")
    seen = [drag_the_slider(page, share) for share in (0.3, 0.6, 1)]
    assert all(len(set(each)) == len(seen) for each in zip(*seen, strict=True)), "the slider changes nothing"
    assert f"order {story.last}" in page.inner_text("#when")
    page.click("#back")
    page.click("#play")
    assert int(page.input_value("#slider")) == seen[-1][0]
    page.locator("#notes .show").click()
    assert page.text_content("#log .remark") == page.text_content("#notes p") == HOSTILE
    page.screenshot(path=f"{shots}-slider.png")
    page.evaluate("document.getElementById('rounds').children[3].scrollIntoView()")
    page.screenshot(path=f"{shots}-rounds.png")


def check_the_print(page, story, file):
    page.pdf(path=file, format="A4", margin=dict.fromkeys(("top", "bottom", "left", "right"), "14mm"))
    sheets = list(pypdfium2.PdfDocument(file))
    text = " ".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    assert all(f"Round {number}" in text for number in story.rounds if number) and "Close up" not in text
    for number, sheet in enumerate(sheets[:3], 1):
        sheet.render(1.2).to_pil().save(file.with_name(f"{file.stem}-print-{number}.png"))


def check(browser, story, file):
    faults = []
    for name, screen in SCREENS.items():
        page = opened(browser, file, faults, **screen)
        check_a_screen(page, story, screen["viewport"]["width"], file.with_name(f"{file.stem}-{name}"))
    check_the_print(page, story, file.with_suffix(".pdf"))
    page = opened(browser, file, faults, java_script_enabled=False)
    assert page.is_visible(".chart") and page.is_visible("article img >> nth=0") and not page.is_visible("#slider")
    assert not faults, faults
    for context in browser.contexts:
        context.close()


def main():
    paths, folder = command_line(__doc__)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for name, story in stories(paths):
            file = folder / f"{name}.html"
            began = time.process_time()
            file.write_text(report_page(story), encoding="utf-8")
            show(f"{name}, {story.last} orders: processor time", time.process_time() - began, "s")
            show("  size", file.stat().st_size / 1e6, "MB", most=10)
            check(browser, story, file)
    print(f"Every check passed. The pictures are in {folder}")


if __name__ == "__main__":
    main()
