"""The manual's links lead somewhere, and its index has every page: links_test.py SOURCE"""

import re
import sys
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

SOURCE = Path(sys.argv[1]).resolve()
INDEX = SOURCE / "docs/README.md"
MANUAL = sorted(SOURCE.glob("docs/**/*.md"))
STARTERS = sorted(SOURCE.glob("sdk/starter/*/README.md"))


def prose(page):
    """Its text, with fenced and indented code left blank."""
    blank = lambda block: "\n" * block[0].count("\n")
    code = r"^```(?s:.*?)^```$|^\n(    .*\n)+"
    return re.sub(code, blank, page.read_text(encoding="utf-8"), flags=re.M)


def anchors(page):
    """As GitHub makes them. A heading that is repeated gets a number."""
    seen = Counter()
    for heading in re.findall(r"^#+ +(.*)", prose(page), flags=re.M):
        words = re.sub(r"\]\(.*?\)", "", heading).strip().lower()
        anchor = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def links(page):
    """The line, file and anchor of each relative one."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.finditer(r"\]\(([^)\s]*)[^)]*\)|^\[[^]]+\]: +(\S+)", text, flags=re.M):
        target = link[1] or link[2] or ""
        if not re.match(r"[a-z]+:", target):
            path, _, anchor = unquote(target).partition("#")
            file = (page.parent / path).resolve() if path else page
            yield text.count("\n", 0, link.start()) + 1, file, anchor


class Links(unittest.TestCase):
    def test_each_leads_to_a_file_and_a_heading(self):
        self.assertTrue(MANUAL and STARTERS)
        headings = {}
        broken = []
        for page in [SOURCE / "README.md", *MANUAL, *STARTERS]:
            for line, file, anchor in links(page):
                if not file.exists():
                    broken.append(f"{page}:{line}: there is no {file}")
                elif anchor:
                    if file not in headings:
                        headings[file] = set(anchors(file))
                    if anchor not in headings[file]:
                        broken.append(f"{page}:{line}: {file} has no heading #{anchor}")
        self.assertFalse(bool(broken), "\n" + "\n".join(broken))

    def test_the_index_has_every_page(self):
        listed = {file for _, file, _ in links(INDEX)}
        self.assertEqual([page for page in MANUAL if page not in listed | {INDEX}], [])


unittest.main(argv=sys.argv[:1])
