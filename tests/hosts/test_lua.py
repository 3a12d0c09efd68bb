"""Lua rocks feel native, guard their boundary, and can be published."""

import functools
import re
import shutil
import unittest

import harness
from targets.test_lua import LUAS, Case, language_server, lint, lua

CLIENT = harness.TESTS / "hosts/clients/client.lua"
FOLDERS = ("temper-core", "std", "flags", "rollout")

# A flag, which a checker cannot follow, keeps each second step from reading the first one's `nil`.
CHAINED_FAILURES = """
    export class Bad(public at: Int) extends Error {}
    export let letter(s: String): String throws Bad { String.fromCodePoint(s.toInt32(16)) orelse throw new Bad(1) }
    export let sum(s: String): Int throws Bad { let n = (s.toInt32(16) + s.toInt32()) orelse throw new Bad(2); n }
"""


@functools.cache
def installed():
    """The modules of a clean tree, after the steps under "Publishing" in docs/targets/lua.md. A local repository stands
    in for each of the configs', and a folder for the registry."""
    work = harness.scratch()
    output = shutil.copytree(harness.published("lua"), work / "output")
    server, tree = work / "server", work / "tree"
    server.mkdir()
    settings = (
        f'[url "file://{work}/"]\ninsteadOf = https://example.com/\n[user]\nname = test\nemail = test@example.com\n'
    )
    env = {"HOME": harness.write(work, {".gitconfig": settings}), "GIT_ALLOW_PROTOCOL": "file"}
    git, luarocks = harness.tool("git"), (harness.tool("luarocks"), "--lua-version=5.1")
    for name in FOLDERS:
        (rockspec,) = (output / name).glob("*.rockspec")
        repository = "rollout.git" if name == "rollout" else "flags.git"
        for command in (
            (git, "init", "--bare", work / repository),
            (*luarocks, "lint", rockspec),
            (git, "init"),
            (git, "add", "."),
            (git, "commit", "-m", rockspec.stem),
            (git, "push", f"https://example.com/{repository}", f"HEAD:refs/tags/rock/{rockspec.stem}"),
        ):
            harness.check(*command, cwd=output / name, env=env)
        harness.check(*luarocks, "pack", rockspec, cwd=server, env=env)
    harness.check(harness.tool("luarocks-admin"), "--lua-version=5.1", "make-manifest", server, env=env)
    harness.check(*luarocks, "--tree", tree, f"--only-server={server}", "install", "rollout", cwd=work, env=env)
    return tree / "share/lua/5.1"


class Published(unittest.TestCase):
    def test_the_rocks_have_the_authors_names(self):
        self.assertEqual(
            sorted(path.name for path in installed().iterdir()), ["acme-runtime", "acme-std", "flags", "rollout"]
        )

    def test_a_natural_client_runs(self):
        for version in LUAS:
            with self.subTest(version):
                self.assertEqual(lua(version, installed(), CLIENT), "done\n")

    def test_the_pages_client_prints_what_it_says(self):
        client, printed = harness.opening_client("lua.md")
        for version in LUAS:
            with self.subTest(version):
                self.assertEqual(lua(version, installed(), "-e", client), printed)

    def test_the_checkers_accept_the_client(self):
        root = harness.work_root(*harness.PUBLISHED_LIBRARIES, harness.library("codes", CHAINED_FAILURES))
        folder = harness.translated("lua", root)
        shutil.copy(CLIENT, folder)
        lint(folder)
        self.assertIn("no problems found", harness.succeeded(language_server(folder)))

    def test_tests_run_under_the_authors_names(self):
        root = harness.work_root(*harness.PUBLISHED_LIBRARIES)
        self.assertEqual(
            harness.succeeded(harness.tempest("test", "-b", "lua", "-w", ".", cwd=root)), "Tests passed: 1 of 1\n"
        )

    def test_doc_comments_have_luas_tags(self):
        text = (harness.published("lua") / "flags/init.lua").read_text()
        for line in (
            "---@param major integer # changes when old clients break",
            "---@return boolean # true if the flag's rule admits the user",
            "---@throws flags.UnknownFlag # if no flag has that name",
        ):
            self.assertIn(line, text)


class Boundary(Case):
    def test_no_caller_changes_a_list_that_the_library_keeps(self):
        source = """
            export let rows: List<List<Int>> = [[1]];
            export interface Source { public get items(): List<Int>; public both(): List<Int> { items } }
            export class Kept(public items: List<Int>) extends Source { public static usual: List<Int> = [2]; }
            export class Viewer(private seen: Listed<Int>) { public all(): Listed<Int> { seen } }
            export let allRows(): List<List<Int>> { rows }
            export let sum(): Int { rows[0][0] + Kept.usual[0] }
        """
        script = """
            local own, temper = require("own"), require("temper-core")
            own.rows[1][1], own.allRows()[1][1], own.Kept.usual[1] = 10, 20, 30
            local plain, builder = { 4 }, temper.new_list_builder()
            local kept, fixed, live = own.Kept(plain), own.Viewer(plain), own.Viewer(builder)
            plain[1], builder[1], kept:both()[1], fixed:all()[1] = 40, 5, 50, 60
            print(own.sum(), kept.items[1], fixed:all()[1], live:all()[1])
        """
        self.assert_script_prints(harness.library("own", source), script, "3\t4\t4\t5\n")

    def test_temper_code_checks_and_copies_no_list(self):
        source = """
            export interface Source {
              public get items(): List<Int>;
              public after(others: List<Int>): List<Int> { others }
            }
            export class Kept(public items: List<Int>) extends Source {
              public same(): List<Int> { items }
            }
            export class Other(public var items: List<Int>) extends Source {
              public after(others: List<Int>): List<Int> { items }
            }
            export let usual: List<Int> = [1, 2];
            export let count(source: Source): Int { source.after(source.items).length }
            export let work(): Int {
              let other = new Other(usual);
              other.items = new Kept(other.items).same();
              count(other) + count(new Kept(usual))
            }
        """
        script = """
            local free, temper = require("free"), require("temper-core")
            local mine = { items = { 7 }, after = function(_, others) return others end }
            temper.admit, temper.own, temper.copy = error, error, error
            print(free.work(), free.count(mine))
        """
        self.assert_script_prints(harness.library("free", source), script, "4\t1\n")

    def test_operators_are_inherited_and_leave_tempers_identity_alone(self):
        source = """
            export interface Sized {
              public get size(): Int;
              @operator("==") public equals(other: Sized): Boolean { size == other.size }
              @operator("<=>") public compareTo(other: Sized): Int { size <=> other.size }
            }
            export class Box(public size: Int) extends Sized {}
            export class Bag<T>(public size: Int, public item: T) extends Sized {}
            export let same<T>(left: T, right: T): Boolean { left == right }
            export let sizeOf(sized: Sized?): Int { sized?.size ?? -1 }
        """
        script = """
            local sizes, temper = require("sizes"), require("temper-core")
            local Mine = temper.type("Mine", sizes.Sized)
            function Mine:constructor() self.size = 1 end
            local box, bag = sizes.Box(1), sizes.Bag(1, "x")
            print(box == bag, Mine() == box, bag < sizes.Box(2), sizes.Box(2) <= Mine())
            print(sizes.same(box, sizes.Box(1)), sizes.same(box, box), sizes.sizeOf(box), sizes.sizeOf(nil))
        """
        printed = "true\ttrue\ttrue\tfalse\nfalse\ttrue\t1\t-1\n"
        self.assert_script_prints(harness.library("sizes", source), script, printed)

    def test_a_read_through_an_interface_finds_each_kind_of_property(self):
        source = """
            export class Bell { public ring(): Void { console.log("ring"); } }
            export interface Door { public get open(): Boolean; public get bell(): Bell; }
            export class Stored(public var open: Boolean, public var bell: Bell) extends Door {}
            export class Derived(private own_open: Boolean, public bell: Bell) extends Door {
              public get open(): Boolean { !own_open }
            }
            export let knock(door: Door): Void { console.log("${door.open}"); door.bell.ring(); }
            for (let flag of [true, false]) {
              knock(new Stored(flag, new Bell()));
              knock(new Derived(flag, new Bell()));
            }
        """
        self.assert_each_lua_agrees(harness.library("doors", source))

    def test_records_are_equal_by_their_fields(self):
        source = "(tempest 1) (class Row :record :exported (field name String) (field cells List<Int32>))"
        script = """
            local Row = require("main").Row
            print(Row("a", { 1 }) == Row("a", { 1 }), Row("a", { 1 }) == Row("a", { 1, 2 }), tostring(Row("a", { 1 })))
        """
        file = harness.write(harness.scratch(), {"rows.tmpl": source}) / "rows.tmpl"
        self.assert_script_prints(file, script, 'true\tfalse\tRow(name = "a", cells = {1})\n')

    def test_nested_and_nullable_values_are_converted(self):
        source = """
            export let show(rows: Map<Int, List<Float64?>>, big: Int64, unused: String): String {
              let row = rows[1] orelse [];
              "${row.join(",") { (each): String => each?.toString() ?? "none" }} ${big + 1i64}"
            }
            export let find(counts: Map<String, Int>): Int { counts["a"] orelse -1 }
        """
        script = """
            local kinds = require("kinds")
            local row = { 1, require("temper-core").null, 2 }
            print(kinds.show({ row }, 5, ""), math.type == nil or math.type(row[1]) == "integer")
            print(kinds.find({ a = 2.0 }), kinds.find({}))
            print(select(2, pcall(kinds.show, { { true } }, 5, "")))
            print(select(2, pcall(kinds.show, { { 1, nil, 2 } }, 5, "")))
            print(select(2, pcall(kinds.show, {}, 5)))
        """
        printed = (
            "1.0,none,2.0 6\ttrue\n2\t-1\n"
            "rows[1][1] must be a number, not boolean\n"
            "rows[1][2] must not be nil, as a list has no gaps\n"
            "unused must be a string, not nil\n"
        )
        self.assert_script_prints(harness.library("kinds", source), script, printed)


class Bundles(unittest.TestCase):
    def test_each_has_only_its_own_parts_and_they_share_one_runtime(self):
        small = harness.library("small", "export let twice(n: Int?): Int? { if (n != null) { n * 2 } else { null } }")
        dated = harness.library(
            "dated",
            'let { Date } = import("std/temporal"); export let leap(): Date throws Bubble { new Date(2024, 2, 29) }',
        )
        output = harness.translated("lua", harness.work_root(small, dated), "--bundle-runtime")
        held = " ".join(path.stem for path in (output / "small").rglob("*.lua"))
        self.assertIn("guards", held)
        self.assertIsNone(re.search("bytes|dates|http|json|net|process|turns", held))
        lint(output)
        script = """
            local small, temper = require("small"), require("small/_bundled")
            print(small.twice(2), temper.Date)
            print(require("dated").leap(), small.twice(nil) == require("dated/_bundled").null)
        """
        for version in LUAS:
            with self.subTest(version):
                self.assertEqual(lua(version, output, "-e", script), "4\tnil\n2024-02-29\ttrue\n")
