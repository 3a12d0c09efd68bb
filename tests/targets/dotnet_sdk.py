"""What the tests of C# and F# ask of the .NET SDK."""

import functools
import json
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import harness

QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK": "true",
    "DOTNET_TieredPGO": "0",
    "MSBUILDDISABLENODEREUSE": "1",
    "NUGET_CERT_REVOCATION_MODE": "offline",
    "UseSharedCompilation": "false",
}
HOSTILE = '$([System.DateTime]::Now) @(Compile) %41 ; * </Authors> "it\'s" &amp;'
SETTINGS = json.dumps(
    {"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}
)


def sdk_part(pattern):
    found = sorted(Path(harness.tool("dotnet", "TEMPEST_DOTNET")).resolve().parent.glob(pattern))
    return found[-1] if found else harness.missing("the .NET SDK is not installed")


def dotnet(*words, cwd, env=()):
    return harness.check(harness.tool("dotnet", "TEMPEST_DOTNET"), *words, cwd=cwd, env={**QUIET, **dict(env)})


def framework():
    return sorted(sdk_part("packs/Microsoft.NETCore.App.Ref/*/ref/net*").glob("*.dll"))


def only_from(folder, *feeds):
    """Keeps NuGet from all other sources, and from the user's cache."""
    sources = "".join(f'<add key="{feed.name}" value="{feed}"/>' for feed in feeds)
    cache = f'<config><add key="globalPackagesFolder" value="{harness.scratch()}"/></config>'
    text = f"<configuration>{cache}<packageSources><clear/>{sources}</packageSources></configuration>"
    return harness.write(folder, {"nuget.config": text})


@functools.cache
def feed(backend, *options):
    """The folder of the packages that `dotnet pack` makes."""
    root = harness.work_root(*harness.CLIENT_LIBRARIES)
    with (root / "hosted/config.temper.md").open("a") as config:
        config.writelines(
            f"    export let {key} = {json.dumps(HOSTILE)};\n" for key in ("authors", "description", "license")
        )
    return packed(harness.translated(backend, root, *options))


def packed(output):
    """A new folder with a package for the runtime and for each library in a back end's output."""
    folder = harness.scratch()
    only_from(output)
    dotnet("new", "sln", "--name", "all", "--no-update-check", cwd=output)
    dotnet("sln", "add", "--in-root", *output.glob("temper-core/*.csproj"), *output.glob("*/src/*.?sproj"), cwd=output)
    dotnet("pack", "-maxCpuCount:1", f"-p:PackageOutputPath={folder}", cwd=output)
    return folder


def manifest(backend, name):
    (package,) = feed(backend).glob(f"{name}.[0-9]*.nupkg")
    with zipfile.ZipFile(package) as archive:
        return ElementTree.fromstring(archive.read(f"{name}.nuspec")).find("{*}metadata")
