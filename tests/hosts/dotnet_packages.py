"""Packs `flags`, `rollout` and a library of corner cases for .NET, and installs them in a clean project."""

import functools
import shutil
import zipfile
from xml.etree import ElementTree

import harness
from targets.dotnet_sdk import dotnet, only_from, packed

CLIENTS = harness.TESTS / "hosts/clients"

APPLICATION = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework><OutputType>Exe</OutputType>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>{properties}
  </PropertyGroup>
  <ItemGroup>
    <PackageReference Include="Rollout" Version="0.3.0" /><PackageReference Include="Corners" Version="1.0.0" />{items}
  </ItemGroup>
</Project>
"""


@functools.cache
def feed(backend):
    root = harness.work_root(*harness.PUBLISHED_LIBRARIES)
    source = (CLIENTS / "dotnet_corners.temper").read_text()
    harness.write(root / "corners", {"config.temper.md": harness.config("corners"), "main.temper": source})
    return packed(harness.translated(backend, root))


def packed_file(backend, package, path):
    (found,) = feed(backend).glob(f"{package}.[0-9]*.nupkg")
    with zipfile.ZipFile(found) as archive:
        return ElementTree.fromstring(archive.read(path))


def client_output(backend, suffix, program, properties="", items=""):
    """What `program` prints, in a project that also has the language's client."""
    project = APPLICATION.format(properties=properties, items=items)
    folder = harness.write(harness.scratch(), {f"client.{suffix}proj": project, f"Program.{suffix}": program})
    shutil.copy(CLIENTS / f"Client.{suffix}", only_from(folder, feed(backend)))
    dotnet("build", "--output", "bin", cwd=folder)
    return dotnet("bin/client.dll", cwd=folder)
