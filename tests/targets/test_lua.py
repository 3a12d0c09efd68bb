"""Lua output passes its linters, runs alike on each Lua, and installs with LuaRocks."""

import json
import unittest

import harness
from targets import network, scripted

CLIENT = harness.PACKAGES / "clients/client.lua"
LUAS = ("lua5.4", "lua5.1", "luajit")


def lua(version, folder, *words):
    """What a Lua prints that finds modules only in the folder."""
    search = f"package.path = [[{folder}/?.lua;{folder}/?/init.lua]]"
    return harness.check(harness.tool(version), "-e", search, *words, cwd=folder)


def installed(*folders):
    """The modules of a new tree that has only these rocks, each after those that it needs."""
    tree = harness.scratch()
    for folder in folders:
        (rockspec,) = folder.glob("*.rockspec")
        command = [harness.tool("luarocks"), "--lua-version=5.1", "--tree", tree, f"--only-server={tree}"]
        harness.check(*command, "make", rockspec, cwd=folder, env={"HOME": tree})
    return tree / "share/lua/5.1"


def lint(*folders):
    harness.check(harness.tool("luacheck"), "--no-config", "--std=min", "--no-color", "--codes", "--quiet", *folders)


def language_server(folder):
    work = harness.scratch()
    options = ["--checklevel=Warning", f"--logpath={work}/log", f"--metapath={work}/meta"]
    return harness.run(harness.tool("lua-language-server"), f"--check={folder}", *options)


class Case(unittest.TestCase):
    def assert_script_prints(self, root, script, expected):
        output = harness.translated("lua", root)
        for version in LUAS:
            with self.subTest(version):
                self.assertEqual(lua(version, output, "-e", script), expected)

    def assert_each_lua_agrees(self, root, command="run"):
        expected = harness.succeeded(harness.tempest(command, "-w", ".", cwd=root))
        self.assertNotEqual(expected, "")
        for version in LUAS:
            with self.subTest(version):
                done = harness.tempest(
                    command, "-b", "lua", "-w", ".", cwd=root, env={"TEMPEST_LUA": harness.tool(version)}
                )
                self.assertEqual(harness.succeeded(done), expected)


class Checkers(unittest.TestCase):
    def test_luacheck(self):
        lint(
            harness.built("lua"),
            harness.packages("lua"),
            harness.packages("lua", "--bundle-runtime"),
            scripted.hot_paths("lua"),
            CLIENT,
        )

    def test_the_language_server(self):
        for output in (harness.built("lua"), harness.packages("lua"), scripted.hot_paths("lua")):
            self.assertIn("no problems found", harness.succeeded(language_server(output)))


class OlderLuas(unittest.TestCase):
    """`agreement.py` runs the newest."""

    def test_programs_print_what_is_expected(self):
        for version in LUAS[1:]:
            for program in harness.programs("lua"):
                with self.subTest(f"{program.name} on {version}"):
                    printed = lua(version, harness.built("lua"), "temper-core/runner.lua", program.name)
                    self.assertEqual(printed, (program / "expected.txt").read_bytes().decode())

    def test_libraries_pass_their_tests(self):
        root = harness.work_root(*harness.folders("libraries"))
        for version in LUAS[1:]:
            with self.subTest(version):
                done = harness.tempest(
                    "test", "-b", "lua", "-w", ".", cwd=root, env={"TEMPEST_LUA": harness.tool(version)}
                )
                self.assertRegex(harness.succeeded(done), r"\ATests passed: ([1-9]\d*) of \1\n\Z")


class Packages(Case):
    def test_a_client_uses_installed_libraries(self):
        tree = installed(
            *(harness.packages("lua") / name for name in ("temper-core", "std", "depot", "hosted", "orders"))
        )
        for version in LUAS:
            with self.subTest(version):
                self.assertEqual(lua(version, tree, CLIENT), "done\n")

    def test_bundled_libraries_need_no_runtime(self):
        output = harness.packages("lua", "--bundle-runtime")
        folders = sorted(path.parent for path in output.glob("*/*.rockspec"))
        self.assertEqual([folder.name for folder in folders], ["depot", "hosted", "orders"])
        self.assertEqual(lua("lua5.1", installed(*folders), CLIENT, "orders/_bundled"), "done\n")

    def test_a_bundled_library_runs_its_tests(self):
        root = harness.work_root(*harness.folders("goldens/sources"))
        done = harness.tempest("test", "-b", "lua", "-w", "shapes", "--bundle-runtime", cwd=root)
        self.assertEqual(harness.succeeded(done), "Tests passed: 1 of 1\n")

    def test_metadata_comes_from_the_config(self):
        script = "dofile('depot/depot-1.2.3-1.rockspec'); print(description.summary); print(description.license)"
        self.assertEqual(
            lua("lua5.4", harness.packages("lua"), "-e", script), 'Stock that "counts" \\ <keeps> & lists */ ]]\nMIT\n'
        )
        script = "dofile('orders/orders-0.4.0-1.rockspec'); print(table.concat(dependencies, '\\n'))"
        needs = lua("lua5.4", harness.packages("lua"), "-e", script).splitlines()
        self.assertEqual(sorted(need.split()[0] for need in needs), ["depot", "lua", "temper-core", "temper-std"])
        self.assertIn("depot == 1.2.3", needs)

    def test_no_connected_uses_the_bodies(self):
        script = "local hosted = require('hosted'); print(hosted.echo('a'), hosted.tallyOf({}))"
        self.assertEqual(lua("lua5.4", harness.packages("lua", "--no-connected"), "-e", script), "no host code\t-1\n")

    def test_config_values_and_doc_comments_stay_text(self):
        text = '"]] os.exit(3) --[[ \\'
        config = harness.config("texts") + f"    export let authors = {json.dumps(text)};\n"
        source = f"/** {text}\n * @param ghost\n * {'long ' * 60} */\nexport let f(): Int {{ 7 }}"
        root = harness.library("texts", {"config.temper.md": config, "main.temper": source})
        script = "dofile('texts/texts-dev-1.rockspec'); print(description.maintainer, require('texts').f())"
        self.assert_script_prints(root, script, f"{text}\t7\n")
        self.assertNotRegex((root / "temper.out/lua/texts/init.lua").read_text(), r"---\s*@param")
        lint(root / "temper.out/lua")

    def test_modules_may_be_named_like_luas_own(self):
        files = {
            "init/a.temper": "export let one = 1;",
            "v1.2/a.temper": 'let { one } = import("../init"); export let two = one + 1; console.log("${two}");',
        }
        root = harness.library("string", files)
        self.assert_each_lua_agrees(root)
        self.assert_script_prints(root, "print(require('string_/v1_2e2').two)", "2\n2\n")


class Twins(Case):
    SOURCE = """
        export class Mixer(public var state: Int) {
          public stir(): Int { for (var i = 0; i < 3; ++i) { state ^= state << 7; } state }
        }
        var calls = 0;
        export let count(): Int { calls += 1; calls }
        console.log("loaded");
        test("shares") { calls = 4; assert(count() == 5); }
    """
    SCRIPT = "local m = require('mixer'); print(m.Mixer(5):stir(), package.loaded['mixer/init+lua53'] == m)"

    def test_only_newer_luas_load_an_installed_twin(self):
        output = harness.translated("lua", harness.library("mixer", self.SOURCE))
        tree = installed(output / "temper-core", output / "mixer")
        for version in LUAS:
            with self.subTest(version):
                is_twin = "true" if version == "lua5.4" else "false"
                self.assertEqual(lua(version, tree, "-e", self.SCRIPT), f"loaded\n10568325\t{is_twin}\n")

    def test_a_client_still_sees_the_annotations(self):
        output = harness.translated("lua", harness.library("mixer", self.SOURCE))
        harness.write(output, {"client.lua": 'print(require("mixer").Mixer.new("5"))\n'})
        self.assertIn("param-type-mismatch", language_server(output).stdout)

    def test_tests_share_a_twins_private_names(self):
        self.assert_each_lua_agrees(harness.library("mixer", self.SOURCE), "test")

    def test_there_is_none_without_need_or_without_optimising(self):
        root = harness.library("mixer", "export let flip(a: Int, b: Int): Int { a ^ b }")
        self.assertEqual(list(harness.translated("lua", root).rglob("mixer/*+lua53.lua")), [])
        harness.write(root, {"main.temper": self.SOURCE})
        harness.translated("lua", root, "--no-optimise")
        self.assertEqual(list(root.rglob("*+lua53.lua")), [])


class Behaviour(Case):
    def test_hot_paths_give_the_same_answers(self):
        for version in LUAS:
            with self.subTest(version):
                scripted.assert_hot_paths_agree(self, "lua", TEMPEST_LUA=harness.tool(version))

    def test_false_is_a_value(self):
        source = """
            let same<T>(value: T): T { value }
            let pick<T>(first: Boolean, a: T, b: T): List<T> { [if (first) { a } else { b }] }
            let fine(n: Int): Boolean throws Bubble { if (n < 0) { bubble() } else { n > 0 } }
            let call(f: fn (Int): Boolean throws Bubble, n: Int): String { "${f(n) orelse same(true)}" }
            let orTrue(flag: Boolean?): String { "${flag ?? true} ${flag ?? same(true)}" }
            let flags = new MapBuilder<Int, Boolean>();
            flags[1] = false;
            console.log("${pick(true, false, true)[0]} ${call(fine, 0)} ${call(fine, -1)} ${orTrue(false)}");
            console.log("${orTrue(null)} ${flags[1] orelse same(true)} ${flags.getOr(1, true)}");
            console.log("${flags.remove(1) orelse true} ${flags.remove(1) orelse true}");
        """
        self.assert_each_lua_agrees(harness.library("falsy", source))

    def test_only_a_float_has_a_negative_zero(self):
        source = """
            let show(n: Int): String {
              let small = n & 3;
              "${small * -2} ${-small} ${(small * -2).toFloat64()} ${(n - 6) % 3} ${(n - 1) / 5} ${0 * -5 + n} ${0}"
            }
            let floats(x: Float64): String { "${0.0 * -1.0 * x} ${0.0} ${(1.0 - 1.0) * -x} ${NaN > 1.0}" }
            console.log("${show(0)} ${floats(1.0)}");
        """
        self.assert_each_lua_agrees(harness.library("zeros", source))

    def test_a_variable_is_bounded_by_all_of_its_stores(self):
        source = """
            let mix(start: Int): String {
              var natural = 1;
              var signed = 1;
              var shared = 1;
              let lower(): Void { shared = start; }
              for (var i = 0; i < 40; ++i) {
                natural = natural * 75 % 65537;
                signed = signed * 75000 % 65537;
                shared = shared * 75 % 65537;
                if (i == 20) { lower(); }
              }
              "${natural} ${signed} ${shared}"
            }
            console.log(mix(-7));
        """
        self.assert_each_lua_agrees(harness.library("bounds", source))

    def test_a_statement_may_start_with_any_expression(self):
        source = """
            class Box(public var n: Int) { public show(): Void { console.log("${n}"); } }
            var current = new Box(1);
            let swap(): Int { current = new Box(2); 5 }
            let go(first: Boolean, boxes: List<Box>): Void {
              let old = current;
              current.n = swap();
              for (var i = 0; i < 2; ++i) {
                old.show();
                boxes[i].show();
                (if (first) { old } else { current }).n += 1;
              }
            }
            go(true, [current, new Box(3)]);
        """
        self.assert_each_lua_agrees(harness.library("starts", source))

    def test_a_module_may_have_more_names_than_lua_has_locals(self):
        count = 250
        source = "".join(f"var v{n} = {n}; let f{n}(): Int {{ v{n} += 1; v{n} }}\n" for n in range(count))
        total = " + ".join(f"f{n}()" for n in range(count))
        source += f'export let sum(): Int {{ {total} }}\ntest("all") {{ assert(sum() + {count} == {total}); }}'
        self.assert_each_lua_agrees(harness.library("crowd", source), "test")

    def test_a_function_may_use_more_modules_than_lua_has_upvalues(self):
        count = 70
        files = {f"m{n}/a.temper": f"export let f{n}(): Int {{ {n} }}" for n in range(count)}
        total = " + ".join(f"f{n}()" for n in range(count))
        files["main.temper"] = "".join(f'let {{ f{n} }} = import("./m{n}");\n' for n in range(count))
        files["main.temper"] += f'export let imports(): Int {{ {total} }}\nconsole.log("${{imports()}}");'
        self.assert_each_lua_agrees(harness.library("hub", files))

    def test_a_loop_may_never_go_round(self):
        source = """
            let note(n: Int): Int { console.log("note ${n}"); n }
            let both(n: Int): List<Int> { if (note(n) > 0) { [n, n + 1] } else { [] } }
            export let go(n: Int, items: List<Int>): Int {
              for (let item of items) { note(item); break; }
              for (let item of both(n)) { if (item > 1) { break; } note(-item); break; }
              for (var i = note(n); i < 2; ++i) { note(i * 10); break; }
              for (var i = 0; i < n; ++i) { return i + 7; }
              -1
            }
            for (var n = 0; n < 3; ++n) { note(go(n, both(n - 1))); }
        """
        root = harness.library("once", source)
        self.assert_each_lua_agrees(root)
        lint(harness.translated("lua", root))

    @harness.about_optimised_output
    def test_getters_and_handlers_may_recur_deeply(self):
        source = """
            interface Chain { get size(): Int; }
            class End(public size: Int) extends Chain {}
            class Link(public rest: Chain) extends Chain { public get size(): Int { rest.size + 1 } }
            let down(n: Int): Int throws Bubble { if (n == 0) { bubble() } else { (down(n - 1) orelse 0) + 1 } }
            var chain: Chain = new End(0);
            for (var i = 0; i < 1000; ++i) { chain = new Link(chain); }
            console.log("${chain.size} ${down(1000) orelse -1}");
        """
        self.assert_each_lua_agrees(harness.library("deep", source))

    def test_statics_may_be_named_like_the_runtimes_keys(self):
        source = """
            export class Slot(public n: Int) {
              public get twice(): Int { n * 2 }
              public static methods: Int = 3;
              public static get(): Slot { new Slot(Slot.methods) }
            }
            export let type(error: Int): Int { error }
        """
        script = "local keys = require('keys'); print(keys.Slot.get_().twice, keys.type(4))"
        self.assert_script_prints(harness.library("keys", source), script, "6\t4\n")

    def test_orelse_catches_a_hosts_bubble_but_no_other_error(self):
        source = "export let guarded(f: fn (): Int throws Bubble): Int { f() orelse -1 }"
        script = """
            local guarded = require("guards").guarded
            print(guarded(require("temper-core").bubble), select(2, pcall(guarded, function() error("no", 0) end)))
        """
        self.assert_script_prints(harness.library("guards", source), script, "-1\tno\n")

    def test_nil_is_null(self):
        source = """
            export let gather(a: String?, more: fn (): String?): String {
              let all = [a, more()].toListBuilder();
              all.add(a);
              all.join(",") { (each): String => each ?? "none" }
            }
        """
        script = "print(require('nulls').gather(nil, function() end))"
        self.assert_script_prints(harness.library("nulls", source), script, "none,none,none\n")

    def test_a_generator_follows_for(self):
        source = """
            let start(make: fn (): SafeGenerator<Boolean>): SafeGenerator<Boolean> { make() }
            export let flags(): SafeGenerator<Boolean> {
              start { (): GeneratorResult<Boolean> extends GeneratorFn => yield false; yield true; }
            }
        """
        script = "for flag in require('steps').flags() do print(flag) end"
        self.assert_script_prints(harness.library("steps", source), script, "false\ntrue\n")


class Net(Case):
    SOURCE = """
        let { NetRequest } = import("std/net");
        export let fetch(url: String, body: String?): Void {
          let request = new NetRequest(url);
          if (body != null) { request.post(body, "text/x-note"); }
          async { (): GeneratorResult<Empty> extends GeneratorFn =>
            do {
              let reply = await request.send();
              console.log("${reply.status} ${reply.contentType} ${await reply.bodyContent}");
            } orelse console.log("broken");
          }
        }
    """

    def test_requests_go_alike_on_older_luas(self):
        for version in LUAS[1:]:
            with self.subTest(version):
                network.check_cases(self, "lua", env={"TEMPEST_LUA": harness.tool(version)})

    def test_https_needs_a_trusted_certificate_that_names_the_host(self):
        identity = harness.scratch() / "identity.pem"
        harness.check(
            *[harness.tool("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"],
            *["-addext", "subjectAltName=DNS:localhost", "-keyout", identity, "-out", identity],
        )
        port = network.serve(self, {}, identity).server_address[1]
        calls = "".join(f'fetch("https://{host}:{port}/here", null);' for host in ("localhost", "127.0.0.1"))
        root = harness.write(harness.scratch(), {"asker.temper": self.SOURCE + calls})
        for trusted, printed in (identity, ["200 null GET /here", "broken"]), ("", ["broken", "broken"]):
            done = harness.tempest("run", "-b", "lua", "asker.temper", cwd=root, env={"SSL_CERT_FILE": trusted})
            self.assertEqual(sorted(harness.succeeded(done).splitlines()), printed)

    def test_a_host_may_supply_the_client(self):
        script = """
            local temper, web = require("temper-core"), require("web")
            temper.set_net_client(function(request)
              if request.url == "http://notes.test/moved" then
                return { status = 307, headers = { Location = "kept" } }
              end
              return request.body and { status = 201, body = request.url }
            end)
            web.fetch("http://notes.test/moved", "text")
            temper.run_async()
            web.fetch("http://notes.test/lost")
            temper.run_async()
        """
        printed = "201 null http://notes.test/kept\nbroken\n"
        self.assert_script_prints(harness.library("web", self.SOURCE), script, printed)

    def test_hosts_and_ports_are_spelled_as_the_url_standard_says(self):
        """The host's client stands in for the network, so that these names are never looked up."""
        wanted = {
            "HTTP://Shop.TEST:80": "http://shop.test/",
            "https://shop.test:443/^": "https://shop.test/%5E",
            "https://shop.test.:80": "https://shop.test.:80/",
            "http://b%C3%BCcher.test": "http://xn--bcher-kva.test/",
            "http://日本語.test:": "http://xn--wgv71a119e.test/",
            "http://2130706433": "http://127.0.0.1/",
            "http://0177.0.0x1.": "http://127.0.0.1/",
            "http://[::FFFF:7f00:1]:8080": "http://[::ffff:7f00:1]:8080/",
        }
        refused = ["shop.test:25", "a b.test", "a%2fb.test", "127.0.0.256", "shop.1", "[::1]x", "[shop]"]
        calls = [*wanted, *(f"http://{authority}" for authority in refused)]
        script = """
            local temper, web = require("temper-core"), require("web")
            temper.set_net_client(function(request) return { status = 200, body = request.url } end)
        """ + "".join(f'web.fetch("{url}") temper.run_async()\n' for url in calls)
        printed = "".join(f"200 null {url}\n" for url in wanted.values()) + "broken\n" * len(refused)
        self.assert_script_prints(harness.library("web", self.SOURCE), script, printed)
