from target import Build, Runner

PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <OutputType>Exe</OutputType>
    <Nullable>enable</Nullable>
    <EnableDefaultCompileItems>false</EnableDefaultCompileItems>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="$(Sources)/*.cs" />
    <ProjectReference Include="out/csharp/workloads/src/Workloads.csproj" />
  </ItemGroup>
</Project>
"""


def prepare(build: Build) -> Runner:
    build.translate("csharp")
    (build.work / "bench.csproj").write_text(PROJECT)
    (build.work / "nuget.config").write_text("<configuration><packageSources><clear/></packageSources></configuration>")
    quiet = ["env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true"]
    options = ["--configuration=Release", "--disable-build-servers", "--output=bin", f"-p:Sources={build.here}"]
    build.run(*quiet, "dotnet", "build", "bench.csproj", *options)
    # Without the delay before it optimises, the warm-up round is long enough to reach the code that a server would run.
    return Runner(["env", "DOTNET_TC_CallCountingDelayMs=0", "dotnet", build.work / "bin/bench.dll"])
