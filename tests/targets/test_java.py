"""Java output passes javac's linter, and builds with Maven."""

import functools
import os
import unittest
from pathlib import Path
from xml.etree import ElementTree

import harness

PACKAGES = harness.TESTS / "packages"
CLIENT = PACKAGES / "clients/Client.java"
JUNIT = Path(os.environ.get("TEMPEST_JUNIT", "/usr/share/java/junit-platform-console-standalone.jar"))
QUICK_START = "-XX:TieredStopAtLevel=1"


@functools.cache
def packages(*options):
    root = harness.work_root(PACKAGES / "depot", PACKAGES / "orders", PACKAGES / "hosted")
    harness.succeeded(harness.tempest("build", "-b", "java", "-w", ".", *options, cwd=root))
    return root / "temper.out/java"


def compiled(sources, *class_path):
    """The folder of their classes. Any warning is a failure."""
    classes = harness.scratch()
    strict = ["-encoding", "UTF-8", "-Xlint:all", "-Werror", "-cp", os.pathsep.join(map(str, [classes, *class_path]))]
    harness.check(harness.tool("javac", "TEMPEST_JAVAC"), f"-J{QUICK_START}", *strict, "-d", classes, *sources)
    return classes


def client_output(*class_path):
    path = os.pathsep.join(map(str, [compiled([CLIENT], *class_path), *class_path]))
    return harness.check(harness.tool("java", "TEMPEST_JAVA"), "-cp", path, "Client")


class Checkers(unittest.TestCase):
    def test_javac_has_no_warning(self):
        if not JUNIT.exists():
            harness.missing("JUnit 5 is not installed")
        classes = compiled(sorted(harness.built("java").rglob("*.java")), JUNIT)
        self.assertTrue((classes / "temper/std/json/JsonGlobal.class").exists())


class Packages(unittest.TestCase):
    def test_a_client_uses_jars_that_maven_built(self):
        output = packages()
        modules = "".join(f"<module>{pom.parent.name}</module>" for pom in sorted(output.glob("*/pom.xml")))
        identity = "<groupId>test</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>"
        reactor = f"<project><modelVersion>4.0.0</modelVersion>{identity}<modules>{modules}</modules></project>"
        harness.write(output, {"pom.xml": reactor})
        command = [harness.tool("mvn", "TEMPEST_MAVEN"), "--batch-mode", "--quiet", "package"]
        harness.check(*command, cwd=output, env={"MAVEN_OPTS": QUICK_START})
        self.assertEqual(client_output(*sorted(output.glob("*/target/*.jar"))), "ok\n")

    def test_bundled_libraries_need_no_runtime(self):
        output = packages("--bundle-runtime")
        self.assertEqual([pom.parent.name for pom in sorted(output.glob("*/pom.xml"))], ["depot", "hosted", "orders"])
        depot, hosted = (compiled(sorted((output / name).rglob("*.java"))) for name in ("depot", "hosted"))
        orders = compiled(sorted((output / "orders").rglob("*.java")), depot)
        self.assertEqual(client_output(depot, hosted, orders), "ok\n")

    def test_metadata_comes_from_the_config(self):
        depot, orders = (ElementTree.parse(packages() / name / "pom.xml") for name in ("depot", "orders"))
        self.assertEqual(depot.findtext("{*}description"), 'Stock that "counts" \\ <keeps> & lists */ ]]')
        self.assertEqual((depot.findtext("{*}version"), depot.findtext(".//{*}license/{*}name")), ("1.2.3", "MIT"))
        needs = {
            each.findtext("{*}artifactId"): each.findtext("{*}version") for each in orders.iterfind(".//{*}dependency")
        }
        self.assertEqual(sorted(needs), ["depot", "temper-core", "temper-std"])
        self.assertEqual(needs["depot"], "1.2.3")
