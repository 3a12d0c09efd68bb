// Usage: generated|hand NAME SIZE ROUNDS
using System;

(Func<int, int> Generated, Func<int, int> Hand) sides = args[1] switch
{
    "dispatch" => (Workloads.Dispatch.DispatchGlobal.Run, Hand.Dispatch),
    "floats" => (Workloads.Floats.FloatsGlobal.Run, Hand.Floats),
    "generators" => (Workloads.Generators.GeneratorsGlobal.Run, Hand.Generators),
    "hashing" => (Workloads.Hashing.HashingGlobal.Run, Hand.Hashing),
    "json" => (Workloads.Json.JsonGlobal.Run, Hand.Json),
    "maps" => (Workloads.Maps.MapsGlobal.Run, Hand.Maps),
    "objects" => (Workloads.Objects.ObjectsGlobal.Run, Hand.Objects),
    "parsing" => (Workloads.Parsing.ParsingGlobal.Run, Hand.Parsing),
    "regex" => (Workloads.Regex.RegexGlobal.Run, Hand.Regexes),
    "sorting" => (Workloads.Sorting.SortingGlobal.Run, Hand.Sorting),
    "strings" => (Workloads.Strings.StringsGlobal.Run, Hand.Strings),
    _ => throw new ArgumentException($"There is no workload called {args[1]}."),
};
Func<int, int> run = args[0] == "hand" ? sides.Hand : sides.Generated;
for (int round = int.Parse(args[3]); round > 0; round--)
{
    Console.WriteLine(run(int.Parse(args[2])));
}
