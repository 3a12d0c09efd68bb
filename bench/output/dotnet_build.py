"""The build of a .NET target's benchmark."""

from target import Build, Runner

PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <OutputType>Exe</OutputType>
    <EnableDefaultCompileItems>false</EnableDefaultCompileItems>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="$(Sources)/hand.{suffix};$(Sources)/main.{suffix}" />
    <ProjectReference Include="{library}" />
  </ItemGroup>
</Project>
"""


def prepare_for(build: Build, backend: str, suffix: str) -> Runner:
    projects = build.translate(backend).glob(f"*/src/*.{suffix}proj")
    (library,) = (path for path in projects if path.stem != "TemperLang.Std")
    (build.work / f"bench.{suffix}proj").write_text(PROJECT.format(library=library, suffix=suffix))
    (build.work / "nuget.config").write_text("<configuration><packageSources><clear/></packageSources></configuration>")
    quiet = ["env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true"]
    options = ["--configuration=Release", "--disable-build-servers", "--output=bin", f"-p:Sources={build.here}"]
    build.run(*quiet, "dotnet", "build", f"bench.{suffix}proj", *options)
    # Without the delay before it optimises, the warm-up round is long enough to reach the code that a server would run.
    return Runner(["env", "DOTNET_TC_CallCountingDelayMs=0", "dotnet", build.work / "bin/bench.dll"])
