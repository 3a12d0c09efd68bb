"""Java output passes javac's linter, and builds with Maven."""

import os
import sys
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import harness

CLIENT = harness.PACKAGES / "clients/Client.java"
JUNIT = Path(os.environ.get("TEMPEST_JUNIT", "/usr/share/java/junit-platform-console-standalone.jar"))
QUICK_START = "-XX:TieredStopAtLevel=1"


def compiled(sources, *class_path):
    """The folder of their classes. Any warning, from Javadoc's checker too, is a failure."""
    classes = harness.scratch()
    path = os.pathsep.join(map(str, [classes, *class_path]))
    strict = ["-encoding", "UTF-8", "-Xlint:all", "-Xdoclint:all,-missing", "-Werror", "-cp", path]
    harness.check(harness.tool("javac", "TEMPEST_JAVAC"), f"-J{QUICK_START}", *strict, "-d", classes, *sources)
    return classes


def output_of(classes, *class_path):
    """Of the class `Client`."""
    path = os.pathsep.join(map(str, [classes, *class_path]))
    return harness.check(harness.tool("java", "TEMPEST_JAVA"), "-cp", path, "Client")


def client_output(*class_path):
    return output_of(compiled([CLIENT], *class_path), *class_path)


def sources_of(source, *options):
    return sorted(harness.translated("java", source, *options).rglob("*.java"))


def hosted(sources, statements):
    """What the statements print, with this generated code at hand."""
    main = f"final class Client {{ public static void main(String[] arguments) {{ {statements} }} }}"
    client = harness.write(harness.scratch(), {"Client.java": main}) / "Client.java"
    return output_of(compiled([*sources, client]))


def reactor(output):
    """Gives the folder a POM that builds all its projects."""
    modules = "".join(f"<module>{pom.parent.name}</module>" for pom in sorted(output.glob("*/pom.xml")))
    identity = "<groupId>test</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>"
    pom = f"<project><modelVersion>4.0.0</modelVersion>{identity}<modules>{modules}</modules></project>"
    return harness.write(output, {"pom.xml": pom})


def local_repository():
    """A scratch repository for Maven. It borrows the user's plugins, if there are any, to save fetching them."""
    repository = harness.scratch()
    for group in Path.home().glob(".m2/repository/*"):
        (repository / group.name).symlink_to(group)
    return repository


def install(repository, artifact, classes, needs=""):
    """Puts `tempest-test:ARTIFACT:1` there, with one class, and perhaps with one dependency of the same group."""

    def identity(name):
        return f"<groupId>tempest-test</groupId><artifactId>{name}</artifactId><version>1</version>"

    dependencies = f"<dependencies><dependency>{identity(needs)}</dependency></dependencies>" if needs else ""
    pom = f"<project><modelVersion>4.0.0</modelVersion>{identity(artifact)}{dependencies}</project>"
    folder = harness.write(repository / "tempest-test" / artifact / "1", {f"{artifact}-1.pom": pom})
    with zipfile.ZipFile(folder / f"{artifact}-1.jar", "w") as jar:
        for path in classes.glob(f"{artifact}/*.class"):
            jar.write(path, path.relative_to(classes))


class Checkers(unittest.TestCase):
    def test_javac_has_no_warning(self):
        if not JUNIT.exists():
            harness.missing("JUnit 5 is not installed")
        classes = compiled(sorted(harness.built("java").rglob("*.java")), JUNIT)
        self.assertTrue((classes / "temper/std/json/JsonGlobal.class").exists())

    def test_javac_has_no_warning_on_random_programs(self):
        root = harness.scratch()
        harness.check(sys.executable, harness.TESTS / "random/compare.py", "--write", root, "--seed=100", "--count=60")
        self.assertTrue((compiled(sources_of(root)) / "sample/SampleGlobal.class").exists())


class Packages(unittest.TestCase):
    def test_a_client_uses_jars_that_maven_built(self):
        output = reactor(harness.packages("java"))
        command = [harness.tool("mvn", "TEMPEST_MAVEN"), "--batch-mode", "--quiet", "package"]
        harness.check(*command, cwd=output, env={"MAVEN_OPTS": QUICK_START})
        self.assertEqual(client_output(*sorted(output.glob("*/target/*.jar"))), "ok\n")

    def test_bundled_libraries_need_no_runtime(self):
        output = harness.packages("java", "--bundle-runtime")
        self.assertEqual([pom.parent.name for pom in sorted(output.glob("*/pom.xml"))], ["depot", "hosted", "orders"])
        depot, hosted = (compiled(sorted((output / name).rglob("*.java"))) for name in ("depot", "hosted"))
        orders = compiled(sorted((output / "orders").rglob("*.java")), depot)
        self.assertEqual(client_output(depot, hosted, orders), "ok\n")

    def test_a_dependency_brings_its_own(self):
        sources = {
            "Inner.java": 'package inner; public final class Inner { public static String mark() { return "!"; } }',
            "Outer.java": "package outer; public final class Outer {"
            " public static String shout(String text) { return text + inner.Inner.mark(); } }",
        }
        classes, repository = compiled(sorted(harness.write(harness.scratch(), sources).iterdir())), local_repository()
        install(repository, "inner", classes)
        install(repository, "outer", classes, needs="inner")
        settings = '    export let java: JavaConfig = { dependencies: ["tempest-test:outer:1"] };\n'
        files = {
            "config.temper.md": harness.config("loud") + settings,
            "main.temper": '@connected let shout(text: String): String { "" }\nconsole.log(shout("hey"));',
            "LoudConnected.java": "package loud; final class LoudConnected {"
            " static String shout(String text) { return outer.Outer.shout(text); } }",
        }
        maven = {"MAVEN_OPTS": f"{QUICK_START} -Dmaven.repo.local={repository}"}
        done = harness.tempest("run", "-b", "java", "-w", ".", cwd=harness.write(harness.scratch(), files), env=maven)
        self.assertEqual(harness.succeeded(done), "hey!\n")

    def test_metadata_comes_from_the_config(self):
        depot, orders = (ElementTree.parse(harness.packages("java") / name / "pom.xml") for name in ("depot", "orders"))
        self.assertEqual(depot.findtext("{*}description"), 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot.findtext("{*}version"), depot.findtext(".//{*}license/{*}name")), ("1.2.3", "MIT"))
        needs = {
            each.findtext("{*}artifactId"): each.findtext("{*}version") for each in orders.iterfind(".//{*}dependency")
        }
        self.assertEqual(sorted(needs), ["depot", "temper-core", "temper-std"])
        self.assertEqual(needs["depot"], "1.2.3")


class Behaviour(unittest.TestCase):
    def test_data_is_sealed_interfaces_and_records(self):
        statements = """
            main.Tree<Integer> tree = new main.Node<>(new main.Leaf<>(), 4, new main.Leaf<>());
            System.out.println(tree + " " + main.MainGlobal.size(tree));
            System.out.println(new main.Point(1, 3).equals(new main.Point(1, 3)));
            System.out.println(java.util.Arrays.toString(main.Tree.class.getPermittedSubclasses()));
        """
        self.assertEqual(
            hosted(sources_of(harness.TESTS / "functional/tour.tmpl"), statements).splitlines(),
            ["Node[left=Leaf[], value=4, right=Leaf[]] 1", "true", "[class main.Leaf, class main.Node]"],
        )

    def test_a_class_settles_two_defaults_of_to_string(self):
        source = """
            export interface A { toString(): String { "a" } }
            export interface B { toString(): String { "b" } }
            export class C extends A & B {}
        """
        self.assertEqual(
            hosted(sources_of(harness.library("both", source)), "System.out.println(new both.C());"), "a\n"
        )

    def test_host_code_walks_a_generator(self):
        source = """
            let start(make: fn (): SafeGenerator<Int>): SafeGenerator<Int> { make() }
            export let below(end: Int): SafeGenerator<Int> {
              start { (): GeneratorResult<Int> extends GeneratorFn => for (var i = 0; i < end; ++i) { yield i; } }
            }
        """
        statements = """
            for (int n : counts.CountsGlobal.below(3)) { System.out.print(n); }
            var numbers = counts.CountsGlobal.below(2);
            System.out.print(" " + numbers.next() + " " + numbers.advance() + " " + numbers.current());
            System.out.print(" " + numbers.isDone() + " " + numbers.advance() + " " + numbers.isDone());
        """
        self.assertEqual(
            hosted(sources_of(harness.library("counts", source)), statements),
            "012 ValueResult[value=0] true 1 false false true",
        )

    def test_unboxed_numbers_behave_as_boxed_ones(self):
        root = harness.library("unboxed", (harness.TESTS / "targets/java/unboxed.temper").read_text(encoding="utf-8"))
        expected = harness.succeeded(harness.tempest("run", "-b", "interp", "-w", ".", cwd=root))
        statements = """
            temper.core.Core.initSimpleLogging();
            var frozen = unboxed.UnboxedGlobal.frozen();
            System.out.println(frozen.subList(0, 2).equals(java.util.List.of(0, 4000)));
            try { frozen.set(0, 1); } catch (UnsupportedOperationException e) { System.out.println("frozen"); }
            try { unboxed.UnboxedGlobal.itemAt(41); } catch (AssertionError e) { System.out.println(e.getMessage()); }
        """
        sources = sources_of(root)
        self.assertIn("new ScalarList.OfInt()", next(s for s in sources if s.name == "UnboxedGlobal.java").read_text())
        self.assertEqual(hosted(sources, statements), expected + "true\nfrozen\nindex 41 out of bounds for length 41\n")

    def test_javac_sees_no_guarded_division_by_a_constant_zero(self):
        source = """
            export let zero = 0;
            export let scaled(n: Int): Int { (n / zero * 2) orelse n }
        """
        statements = "System.out.print(guarded.GuardedGlobal.scaled(3));"
        self.assertEqual(hosted(sources_of(harness.library("guarded", source)), statements), "3")

    def test_doc_comments_stay_text(self):
        texts = [r"\u002a\u002f int broken = ; /*", r"C:\users", "@deprecated <b> &"]
        source = "".join(
            f"/** {text} */\nexport let f{index}(): Int {{ {index} }}\n" for index, text in enumerate(texts)
        )
        self.assertEqual(
            hosted(sources_of(harness.library("docs", source)), "System.out.print(docs.DocsGlobal.f2());"), "2"
        )

    def test_no_connected_uses_the_bodies(self):
        sources = sources_of(harness.work_root(harness.PACKAGES / "hosted"), "--no-connected")
        statements = """
            System.out.print(hosted.HostedGlobal.echo("ab") + " " + hosted.HostedGlobal.tallyOf(java.util.List.of(1)));
        """
        self.assertEqual(hosted(sources, statements), "no host code -1")
