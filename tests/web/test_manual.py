"""The manual's links lead somewhere, and its tutorial does what it says."""

import re
import unittest

import tutorial
from studies import StudyTest

ROOT = tutorial.DOCS.parent
PAGES = [*ROOT.glob("*.md"), *tutorial.DOCS.rglob("*.md")]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_in(page):
    targets = [link.partition("#") for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)) if "://" not in link]
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in targets]


def anchors_in(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.*)", prose_of(page))}


class LinksTest(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self):
        broken = [f"{page.name}: {target.name}#{anchor}" for page in PAGES for target, anchor in links_in(page)
                  if not target.is_file() or (anchor and anchor not in anchors_in(target))]
        self.assertEqual(broken, [])

    def test_the_contents_list_every_page(self):
        contents = tutorial.DOCS / "index.md"
        listed = {contents, *(target for target, _ in links_in(contents))}
        self.assertEqual(set(tutorial.DOCS.rglob("*.md")) - listed, set())


class TutorialTest(StudyTest):
    def test_each_command_prints_what_the_tutorial_shows(self):
        steps = tutorial.follow(self.folder)
        self.assertGreater(len(steps), 5)
        for command, shown, printed in steps:
            with self.subTest(command):
                self.assertRegex(printed, r"(?s)\A" + ".*".join(map(re.escape, shown.split("…"))) + r"\Z")
