"""The manual's code is true: its C++ is taken from files that the tests compile, and its IR runs."""

import os
import re
import textwrap
import unittest

import harness

DOCS = harness.ROOT / "docs"
README = "../README.md"
PAGES = [README, *sorted(path.name for path in DOCS.glob("*.md"))]
COMPILED = [*(harness.ROOT / "examples").rglob("*.[ch]pp"), *(harness.TESTS / "docs").glob("*.cpp")]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (DOCS / page).read_text(), flags=re.MULTILINE | re.DOTALL)


def is_excerpt(block, source):
    """Whether the source has these lines in order, at any indent. A line `// ...` stands for any number."""

    def lines(text):
        return "".join(f"\n{line.strip()}" for line in text.splitlines() if line.strip())

    rest = lines(source) + "\n"
    for part in re.split(r"^\s*// \.\.\.$", block, flags=re.MULTILINE):
        _, found, rest = rest.partition(lines(part) + "\n")
        if not found:
            return False
        rest = "\n" + rest
    return True


class Docs(unittest.TestCase):
    def test_each_cpp_block_is_from_a_compiled_file(self):
        sources = [path.read_text() for path in COMPILED]
        found = [(page, block) for page in PAGES for block in blocks(page, "cpp")]
        self.assertGreater(len(found), 15)
        for page, block in found:
            with self.subTest(page):
                advice = f"copy this to tests/docs/snippets.cpp, or quote an example:\n{textwrap.indent(block, '  ')}"
                self.assertTrue(any(is_excerpt(block, source) for source in sources), advice)

    def test_each_fence_has_only_a_language_on_its_line(self):
        """The tests of snippets would pass over any other block."""
        for page in [*DOCS.rglob("*.md"), DOCS / README]:
            for line in page.read_text().splitlines():
                if line.lstrip().startswith("```"):
                    self.assertRegex(line, r"\A *```[a-z]*\Z", page.name)

    def test_the_snippets_compile(self):
        folders = [f"-I{root}/include" for root in (harness.ROOT, harness.BUILD)]
        harness.check(harness.tool("g++"), "-std=c++20", "-fsyntax-only", *folders, *harness.TESTS.glob("docs/*.cpp"))

    def test_an_excerpt_is_exact(self):
        self.assertTrue(is_excerpt("a\n// ...\nc\n", "  a\n  b\n  c\n"))
        self.assertFalse(is_excerpt("a\nc\n", "a\nb\nc\n"))
        self.assertFalse(is_excerpt("c\n// ...\na\n", "a\nb\nc\n"))

    def test_each_whole_text_form_runs(self):
        found = [block for page in PAGES for block in blocks(page, "lisp") if block.startswith("(tempest ")]
        self.assertGreater(len(found), 1)
        for block in found:
            harness.succeeded(harness.tempest("run", "a.tmpl", cwd=harness.write(harness.scratch(), {"a.tmpl": block})))

    def test_the_reference_is_that_of_the_headers(self):
        page = harness.check(harness.BUILD / "tools/reference/reference", harness.ROOT / "include/tempest/ir")
        if os.environ.get("TEMPEST_UPDATE_GOLDENS"):
            (DOCS / "reference.md").write_text(page)
        self.assertEqual((DOCS / "reference.md").read_text(), page)

    def test_the_readme_shows_real_output(self):
        folder = harness.write(harness.scratch(), {"shop.temper": blocks(README, "temper")[0]})
        for language, target in {"python": "py", "rust": "rust", "java": "java"}.items():
            with self.subTest(language):
                harness.succeeded(harness.tempest("build", "-b", target, "shop.temper", "-o", "out", cwd=folder))
                files = harness.read(folder / "out" / target).values()
                self.assertTrue(any(is_excerpt(blocks(README, language)[0], file.decode()) for file in files))

    def test_links_lead_somewhere(self):
        for page in [*DOCS.rglob("*.md"), DOCS / README, harness.ROOT / "examples/README.md"]:
            prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text(), flags=re.MULTILINE)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings])
