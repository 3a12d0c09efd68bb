"""What the host tests of C++ and C share: CMake's way to install a package, and to use it."""

import harness

KINDS = harness.TESTS / "hosts/libraries/native-kinds"
CLIENTS = harness.TESTS / "hosts/clients"


def build(source, *options):
    """The folder in which the project was configured and built."""
    folder, command = harness.scratch(), harness.tool("cmake")
    harness.check(command, "-S", source, "-B", folder, "-G", "Ninja", *options)
    harness.check(command, "--build", folder)
    return folder


def install(source, prefix, *options):
    built = build(source, f"-DCMAKE_PREFIX_PATH={prefix}", *options)
    harness.check(harness.tool("cmake"), "--install", built, "--prefix", prefix)


def project(language, finding, links, programs):
    """A new project with a program for each of these sources, by their file names."""
    lists = f"cmake_minimum_required(VERSION 3.21)\nproject(client {language})\n{finding}\n"
    for file in programs:
        name = file.partition(".")[0]
        lists += f"add_executable({name} {file})\ntarget_link_libraries({name} {links})\n"
    return harness.write(harness.scratch(), {"CMakeLists.txt": lists, **programs})
