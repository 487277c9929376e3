"""Real Chromium on the page, worked as a person would."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from studies import wait_for

AXE = Path(__file__).parents[2] / "build/axe/axe_playwright_python/axe.min.js"
NAMED_KEYS = {"Return": Keys.RETURN, "Esc": Keys.ESCAPE, "Space": Keys.SPACE, "Left": Keys.LEFT, "Right": Keys.RIGHT,
              "Down": Keys.DOWN, "Backspace": Keys.BACKSPACE, "Tab": Keys.TAB, "F1": Keys.F1, "F2": Keys.F2, "F5": Keys.F5,
              "F6": Keys.F6, "F8": Keys.F8, "Ctrl": Keys.CONTROL, "Shift": Keys.SHIFT, "Alt": Keys.ALT}


def chromium(is_phone=False):
    options = webdriver.ChromeOptions()
    # It may reach nothing but the test's own server.
    for argument in ("--headless=new", "--window-size=1280,860", "--disable-dev-shm-usage", "--disable-background-networking",
                     "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(argument)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium has none for root
    if is_phone:
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"width": 390, "height": 780, "touch": True}})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.await_element("main")

    def reload(self):
        self.driver.refresh()
        self.await_element("main")

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def property(self, selector, name):
        return self.script("return document.querySelector(arguments[0])?.[arguments[1]]", selector, name)

    def text(self, selector="body"):
        return self.property(selector, "innerText") or ""

    def has(self, selector):
        return self.property(selector, "tagName") is not None

    def await_element(self, selector):
        wait_for(lambda: self.has(selector), selector)

    def await_text(self, text, selector="body"):
        try:
            wait_for(lambda: text in self.text(selector))
        except AssertionError:
            raise AssertionError(f"{text!r} never showed in:\n{self.text()}") from None

    def settle(self):
        wait_for(lambda: self.has(".saved[data-saved]"), "everything to be saved")

    def step(self):
        self.settle()
        return self.property("main", "dataset").get("step")

    def send(self, script):
        """Lines of "press KEY..." and "type TEXT", as the window's robot takes them. It doesn't wait between keys."""
        chain = ActionChains(self.driver)
        for line in script:
            verb, _, rest = line.partition(" ")
            for combination in rest.split() if verb == "press" else []:
                *held, key = (NAMED_KEYS.get(name, name.lower()) for name in combination.split("+"))
                for modifier in held:
                    chain.key_down(modifier)
                chain.send_keys(key)
                for modifier in held:
                    chain.key_up(modifier)
            if verb == "type":
                chain.send_keys(rest)
        chain.perform()

    def press(self, keys):
        self.send([f"press {keys}"])
        self.settle()

    def type(self, text):
        self.send([f"type {text}"])

    def click(self, selector, text=""):
        element = self.script("""const found = [...document.querySelectorAll(arguments[0])]
                                     .find(each => each.textContent.includes(arguments[1]));
                                 found?.scrollIntoView({block: 'center'});
                                 return found""", selector, text)
        assert element, f"no {selector} with {text!r} in:\n{self.text()}"
        element.click()

    def tap(self, selector, text=""):
        self.click(selector, text)
        self.settle()

    def serious_findings(self):
        self.script(AXE.read_text(encoding="utf-8"))
        findings = self.driver.execute_async_script("axe.run({preload: false}).then(arguments[0])")["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in findings
                if each["impact"] in ("serious", "critical")]

    def faults(self):
        """What the console shows of script errors and of the content security policy."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]
