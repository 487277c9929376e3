"""Takes the pictures of the page and of the tutorial, and the README's animation. scripts/screenshots runs it."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import tutorial
from browser import Browser, chromium
from client import Server, run_json
from studies import PROGRAM


def take(url: str, is_phone: bool, script: list[str], path: Path) -> None:
    page = Browser(chromium(is_phone))
    try:
        page.open(url)
        page.await_element("dialog")
        page.tap("dialog .primary")
        page.send(script)
        page.settle()
        if is_phone:
            page.script("scrollBy(0, document.querySelector('.query').getBoundingClientRect().top - 6)")
        page.driver.save_screenshot(str(path))
    finally:
        page.driver.quit()


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    study = folder / "demo.secondturn"
    run_json(PROGRAM, "demo", study)
    server = Server(PROGRAM, study)
    try:
        link = run_json(PROGRAM, "invite", study, "ann", "--url", server.url)["links"][0]["url"]
        take(link, False, ["press 3 T Return A B C Return", "type Blood, from a nosebleed", "press Return"], folder / "wide.png")
        take(link, True, [], folder / "phone.png")
    finally:
        server.stop()
    subprocess.run(["convert", folder / "wide.png", folder / "phone.png", "-resize", "x720", "-bordercolor", "#aeb5c3",
                    "-border", "1", "-bordercolor", "none", "-border", "8", "+append", "-strip", "browser.png"], check=True)

    tutorial.follow(folder, True, lambda link: take(link, False, ["press 3 T Return"], Path("tutorial-browser.png")))
    shutil.copy(folder / "frame-7.png", "tutorial-play.png")
    shutil.copy(folder / "analyze.png", "tutorial-analyze.png")
    frames = sorted(folder.glob("frame-*.png"))
    subprocess.run(["convert", "-delay", "170", *frames, "-delay", "200", frames[-1], "-loop", "0", "+dither", "-layers", "Optimize",
                    "task.gif"], check=True)
