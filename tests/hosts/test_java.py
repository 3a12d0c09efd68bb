"""Java programmers can use the packages by their own habits, and publish them with Maven."""

import functools
import os
import re
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import harness
from targets.test_java import QUICK_START, compiled, reactor

HERE = Path(__file__).resolve().parent
CLIENTS = HERE / "clients/java"
PUBLISHED = {
    "com/example/acme-runtime": "temper/core/Bubble",
    "com/example/acme-std": "temper/std/json/JsonGlobal",
    "flags/flags": "flags/Flag",
    "rollout/rollout": "rollout/Step",
}
DEMANDED = ("name", "description", "url", "licenses/license/name", "developers/developer/name", "scm/url")
CONSUMER = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>test</groupId><artifactId>consumer</artifactId><version>1</version>
  <repositories><repository><id>folder</id><url>{}</url></repository></repositories>
  <dependencies>
    <dependency><groupId>rollout</groupId><artifactId>rollout</artifactId><version>0.3.0</version></dependency>
  </dependencies>
</project>"""


def output_of(main, *class_path):
    path = os.pathsep.join(map(str, class_path))
    return harness.check(harness.tool("java", "TEMPEST_JAVA"), QUICK_START, "-cp", path, main)


def maven(folder, *words):
    command = [harness.tool("mvn", "TEMPEST_MAVEN"), "--batch-mode", "--quiet", *words]
    harness.check(*command, cwd=folder, env={"MAVEN_OPTS": f"{QUICK_START} -XX:+UseSerialGC"})


@functools.cache
def deployed():
    """A folder that stands for a public repository, with all four packages."""
    folder = harness.scratch()
    settings = ["gpg.skip", "maven.install.skip", "maven.test.skip", "detectOfflineLinks=false"]
    settings += [f"altDeploymentRepository=folder::default::{folder.as_uri()}", f"additionalJOption=-J{QUICK_START}"]
    maven(reactor(harness.published("java")), "-P", "release", *(f"-D{each}" for each in settings), "deploy")
    return folder


def clean_local_repository():
    """It borrows the user's plugins, and has no folder in common with the packages."""
    repository = harness.scratch()
    own = Path.home() / ".m2/repository"
    for group in own.glob("*/*"):
        path = group.relative_to(own)
        if not any(Path(package).is_relative_to(path) for package in PUBLISHED):
            (repository / path.parent).mkdir(exist_ok=True)
            (repository / path).symlink_to(group)
    return repository


@functools.cache
def installed():
    """The class path of a project that depends on `rollout` alone, and has the two clients of `flags`."""
    files = {"pom.xml": CONSUMER.format(deployed().as_uri()), "Main.java": harness.opening_client("java.md")[0]}
    project = harness.write(harness.scratch(), files)
    fetching = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
    maven(project, f"-Dmaven.repo.local={clean_local_repository()}", fetching)
    jars = sorted(project.glob("target/dependency/*.jar"))
    return [compiled([project / "Main.java", CLIENTS / "FlagsClient.java", CLIENTS / "Checks.java"], *jars), *jars]


@functools.cache
def corners():
    """The bundle of a library that uses no std, dates, bytes, network or process."""
    files = {
        "main.temper": (HERE / "java/corners.temper").read_text(encoding="utf-8"),
        "journal/journal.temper": "export let log = new ListBuilder<String>();",
    }
    return harness.translated("java", harness.library("corners", files), "--bundle-runtime")


class Published(unittest.TestCase):
    def test_a_natural_client_runs(self):
        self.assertEqual(output_of("FlagsClient", *installed()), "ok\n")

    def test_the_page_opens_with_a_client(self):
        self.assertEqual(output_of("Main", *installed()), harness.opening_client("java.md")[1])

    def test_only_the_authors_names_are_installed(self):
        names = [re.split(r"-\d", jar.name)[0] for jar in installed()[1:]]
        self.assertEqual(names, ["acme-runtime", "acme-std", "flags", "rollout"])

    def test_each_package_has_what_maven_central_demands(self):
        for package, sample in PUBLISHED.items():
            with self.subTest(package):
                (pom,) = (deployed() / package).glob("*/*.pom")
                project = ElementTree.parse(pom)
                for path in DEMANDED:
                    self.assertTrue(project.findtext(path, namespaces={"": "*"}), path)
                for kind, extension in (("sources", "java"), ("javadoc", "html")):
                    with zipfile.ZipFile(pom.with_name(f"{pom.stem}-{kind}.jar")) as jar:
                        self.assertIn(f"{sample}.{extension}", jar.namelist())

    def test_doc_tags_are_javadocs(self):
        text = (harness.published("java") / "flags/src/main/java/flags/Registry.java").read_text(encoding="utf-8")
        for tag in ("@param flagName as it was", "@return true if", "@throws UnknownFlag if no flag"):
            self.assertIn(f" * {tag}", text)


class Bundles(unittest.TestCase):
    def test_a_bundle_lacks_what_it_does_not_use(self):
        names = {path.stem for path in corners().rglob("*.java")}
        self.assertLessEqual({"Async", "Bubble"}, names)
        self.assertFalse(names & {"Bytes", "Dates", "HttpReply", "Processes", "JsonGlobal"})

    def test_two_bundles_of_unusual_types_share_a_class_path(self):
        records = harness.translated("java", HERE / "java/records.tmpl", "--bundle-runtime")
        bundles = [compiled(sorted(output.rglob("*.java"))) for output in (corners(), records)]
        client = compiled([CLIENTS / "CornersClient.java", CLIENTS / "Checks.java"], *bundles)
        self.assertEqual(output_of("CornersClient", client, *bundles), "ok\n")
