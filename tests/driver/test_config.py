"""What a config's versions, licences and dependencies become in each ecosystem's package file."""

import json
import re
import tomllib
import unittest
from xml.etree import ElementTree

import harness


def libraries(key, values):
    """A work root with a library `libN` for each value of the setting."""
    files = {}
    for index, value in enumerate(values):
        files[f"{index}/config.temper.md"] = harness.config(f"lib{index}") + f'    export let {key} = "{value}";\n'
        files[f"{index}/a.temper"] = "export let one = 1;"
    return harness.write(harness.scratch(), files)


def built(root, backend):
    if f"{backend}:" not in harness.check(harness.TEMPEST, "pipelines").split():
        raise unittest.SkipTest(f"this build lacks {backend}")
    harness.succeeded(harness.tempest("build", "-b", backend, "-w", ".", cwd=root))
    return sorted((root / "temper.out" / backend).glob("lib*"), key=lambda folder: int(folder.name[3:]))


def python_projects(root):
    return [tomllib.loads((folder / "pyproject.toml").read_text())["project"] for folder in built(root, "py")]


def dotnet_property(root, name):
    return [
        ElementTree.parse(next(folder.glob("src/*.csproj"))).findtext(f".//{name}") for folder in built(root, "csharp")
    ]


class Mistakes(unittest.TestCase):
    def assert_refused(self, helps):
        """Each export must be one error at its own line, with this in its help."""
        for export, wanted in helps.items():
            with self.subTest(export):
                config = harness.config("lib") + f"    export let {export};\n"
                root = harness.write(harness.scratch(), {"config.temper.md": config, "a.temper": ""})
                done = harness.tempest("check", "-w", ".", "--logformat", "json", cwd=root)
                problem, last = map(json.loads, done.stderr.splitlines())
                self.assertEqual((problem["template"], problem["pos"]["line"], last["ok"]), ("BadConfig", 4, False))
                self.assertIn(wanted, problem.get("help") or problem["message"])

    def test_a_version_gets_its_spelling(self):
        spellings = {
            "1.2": "1.2.0",
            "7": "7.0.0",
            "v1.0.0": "1.0.0",
            "2024.01.15": "2024.1.15",
            "1.0.0rc1": "1.0.0-rc1",
            "1.0.0.beta": "1.0.0-beta",
            "1.0.0 beta_2": "1.0.0-beta.2",
            "1.0.0-rc.01": "1.0.0-rc.1",
            "1.0.0-": "1.0.0",
            "1.0.0+": "1.0.0",
            "1.2.3.4": "1.2.3+4",
            "1.0-SNAPSHOT": "1.0.0-SNAPSHOT",
            "latest": "0.1.0",
            "": "0.1.0",
            "1.0.202401151230": "1.0.0+202401151230",
        }
        self.assert_refused({f'version = "{given}"': f'`"{wanted}"`' for given, wanted in spellings.items()})

    def test_a_name_must_suit_its_ecosystem(self):
        self.assert_refused(
            {
                'javaPackage = "com.example.native"': '"com.example.native_"',
                'java: JavaConfig = { package: "com.3d.null" }': '"com._3d.null_"',
                'javaPackage = "com.example."': '"com.example"',
                'javaPackage = "java.geo"': "a domain of your own",
                'javaPackage = "com.my-company"': "`._`",
                'csharpRootNamespace = "Acme.event"': '"Acme.event_"',
                'csharpRootNamespace = "Acme."': '"Acme"',
                'jsName = "MyLib"': '"mylib"',
                'jsName = "@acme"': '"@scope/name"',
                'jsName = "_geo"': '"@scope/name"',
            }
        )

    def test_a_dependency_must_have_its_ecosystems_form(self):
        forms = {
            ("java: JavaConfig", "group:artifact:1.2.3"): ["com.google.guava:guava", "guava", "a:b:", "a:b:jar:1"],
            ("csharp: CSharpConfig", "Name:1.2.3"): ["Newtonsoft.Json", "Newtonsoft.Json:", "A:latest", "A@1.0"],
            ("py: PyConfig", "name==1.2.3"): ["requests=2.0", "requests==", "requests@2.0", "requests==latest"],
            ("js: JsConfig", "name@1.2.3"): ["left-pad@", "@acme@1.0.0", "left-pad^1.0", "left-pad:1.0"],
            ("rust: RustConfig", "name@1.2.3"): ["serde@latest", "serde@v1", "serde@1.2.3.4", "serde-1.0", "serde@"],
        }
        self.assert_refused(
            {
                f'{export} = {{ dependencies: ["{each}"] }}': form
                for (export, form), all_ in forms.items()
                for each in all_
            }
            | {'rust: RustConfig = { dependencies: ["serde@1", "serde@2"] }': "`serde` is listed twice"}
        )

    def test_sound_settings_pass(self):
        exports = [
            'version = "1.0.0-x-y.0.7a+001.b"',
            'java: JavaConfig = { package: "org.record.module", dependencies: ["a.b:c:1.0-jre", "a.b:d:2.RELEASE"] }',
            'csharp: CSharpConfig = { rootNamespace: "Acme.Event", dependencies: ["A.B:13.0.3-beta1"] }',
            'js: JsConfig = { name: "@acme/geo", dependencies: ["@a/b@^2.0.0", "@a/c", "JSONStream@latest"] }',
            'py: PyConfig = { dependencies: ["a-b==1!2.0", "c", "d!=3"] }',
            'rust: RustConfig = { dependencies: ["a@1", "b_c@0.2", "d@1.0.0-rc.1", "e"] }',
        ]
        config = harness.config("lib") + "".join(f"    export let {export};\n" for export in exports)
        done = harness.tempest("check", "-w", ".", cwd=harness.write(harness.scratch(), {"config.temper.md": config}))
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_fsharp_refuses_its_own_keywords_in_a_namespace(self):
        root = libraries("csharpRootNamespace", ["acme.type"])
        built(libraries("version", ["1.0.0"]), "fsharp")
        done = harness.tempest("check", "-b", "fsharp", "-w", ".", cwd=root)
        self.assertRegex(done.stderr, r"\A0/config.temper.md:\d+:\d+: error: `type` is a keyword in F#")


class PackageFiles(unittest.TestCase):
    def test_a_pre_release_stays_one_in_python(self):
        spellings = {
            "1.0.0": "1.0.0",
            "1.0.0+build-5": "1.0.0",
            "1.0.0-RC1": "1.0.0rc1",
            "1.0.0-preview.2": "1.0.0rc2",
            "1.0.0-pre": "1.0.0rc0",
            "1.0.0-Beta-03": "1.0.0b3",
            "1.0.0-a.1": "1.0.0a1",
            "1.0.0-alpha.0.123": "1.0.0.dev123",
            "1.0.0-rc.1.2": "1.0.0rc1.post2",
            "1.0.0-SNAPSHOT": "1.0.0.dev0",
            "1.0.0-nightly.20240115+abc": "1.0.0.dev20240115",
            "1.0.0-7": "1.0.0.dev7",
        }
        projects = python_projects(libraries("version", spellings))
        self.assertEqual([project["version"] for project in projects], list(spellings.values()))

    def test_a_number_too_large_for_an_assembly_stays_in_the_package(self):
        root = libraries("version", ["1.65534.0", "1.0.20240115"])
        self.assertEqual(dotnet_property(root, "Version"), ["1.65534.0", "1.0.20240115"])
        self.assertEqual(dotnet_property(root, "AssemblyVersion"), [None, "0.0.0.0"])

    def test_an_spdx_expression_stays_one(self):
        same = [
            "(MIT OR Apache-2.0)",
            "Apache-2.0 WITH LLVM-exception",
            "EUPL-1.2",
            "(ISC OR MPL-1.1+) AND Unicode-3.0",
        ]
        expressions = {each: each for each in same} | {
            "mit or( isc )": "MIT OR (ISC)",
            "GPL-3.0 OR LGPL-2.1+": "GPL-3.0-only OR LGPL-2.1-or-later",
        }
        root, wanted = libraries("license", expressions), list(expressions.values())
        self.assertEqual([project["license"] for project in python_projects(root)], wanted)
        self.assertEqual(dotnet_property(root, "PackageLicenseExpression"), wanted)
        projects = [next(folder.glob("src/*.csproj")).read_text() for folder in built(root, "csharp")]
        self.assertEqual(["NU5124" in text for text in projects], [False, False, False, True, False, False])
        self.assertEqual(
            [json.loads((each / "package.json").read_text())["license"] for each in built(root, "js")], wanted
        )
        crates = [tomllib.loads((each / "Cargo.toml").read_text()) for each in built(root, "rust")]
        self.assertEqual([crate["package"]["license"] for crate in crates], wanted)

    def test_any_other_licence_stays_text(self):
        texts = ["Proprietary", "MIT OR", "(MIT", "MIT)", "MIT ISC", "MIT WITH ISC", "(MIT) WITH LLVM-exception", "+"]
        root = libraries("license", texts)
        self.assertEqual([project["license"] for project in python_projects(root)], [{"text": each} for each in texts])
        self.assertEqual(dotnet_property(root, "Copyright"), texts)

    def test_any_line_ends_give_the_same_name_and_readme(self):
        for end in ("\n", "\r\n", "\r"):
            with self.subTest(end):
                config = '# Lib0\n\nSome prose.\n\n```temper\nexport let version = "1.0.0";\n```\n'.replace("\n", end)
                root = harness.write(harness.scratch(), {"config.temper.md": config, "a.temper": ""})
                (package,) = built(root, "py")
                self.assertEqual(
                    (package.name, (package / "README.md").read_bytes()), ("lib0", b"# Lib0\n\nSome prose.")
                )

    def test_a_source_map_counts_utf16_units(self):
        source = '// 😀\nconsole.log("😀é😀"); console.log("b");\n'
        root = harness.write(harness.scratch(), {"config.temper.md": harness.config("lib0"), "a.temper": source})
        (package,) = built(root, "js")
        mappings = json.loads((package / "lib0.internal.js.map").read_text())["mappings"]
        column, columns = 0, set()
        for segment in re.findall(r"[^,;]+", mappings):
            column += quantities(segment)[3]
            columns.add(column)
        self.assertEqual(columns, {0, len('console.log("😀é😀"); '.encode("utf-16-le")) // 2})


class SharedNames(unittest.TestCase):
    def errors(self, *settings):
        """What `check` says of libraries that each have one of these lines in their configs."""
        files = {
            f"{index}/config.temper.md": harness.config(f"lib{index}") + f"    export let {line};\n"
            for index, line in enumerate(settings)
        }
        done = harness.tempest("check", "-w", ".", cwd=harness.write(harness.scratch(), files))
        return re.findall(r"^(\d)/config.temper.md:4:\d+: error: (.*)", done.stderr, flags=re.MULTILINE)

    def test_configs_may_repeat_a_name_but_not_disagree(self):
        named = 'py: PyConfig = { runtimeName: "acme-core" }'
        self.assertEqual(
            self.errors(named, named, 'pyRuntimeName = "other"'),
            [("2", "`lib0` has set `py.runtimeName` to `acme-core`")],
        )

    def test_each_package_needs_a_name_of_its_own(self):
        self.assertEqual(
            self.errors('py: PyConfig = { runtimeName: "a-b", stdName: "a_b" }', 'rustStdName = "lib0"'),
            [
                ("0", "the runtime and std are two packages, and need two names"),
                ("1", "the library `lib0` has this name"),
            ],
        )

    def test_a_name_is_one_that_its_registry_takes(self):
        found = self.errors('javaStdName = "acme-std"', 'jsRuntimeName = "Acme"', 'luaStdName = "a b"')
        self.assertEqual([library for library, _ in found], ["0", "1", "2"])


def quantities(segment):
    """The numbers in one segment of a source map."""
    numbers, value, shift = [], 0, 0
    for letter in segment:
        digit = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".index(letter)
        value, shift = value | (digit & 31) << shift, shift + 5
        if digit < 32:
            numbers.append(-(value >> 1) if value & 1 else value >> 1)
            value, shift = 0, 0
    return numbers
