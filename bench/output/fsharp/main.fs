// Usage: generated|hand NAME SIZE ROUNDS
module Main

let sides name : (int -> int) * (int -> int) =
    match name with
    | "dispatch" -> Workloads.Dispatch.run, Hand.dispatch
    | "floats" -> Workloads.Floats.run, Hand.floats
    | "generators" -> Workloads.Generators.run, Hand.generators
    | "hashing" -> Workloads.Hashing.run, Hand.hashing
    | "json" -> Workloads.Json.run, Hand.json
    | "maps" -> Workloads.Maps.run, Hand.maps
    | "objects" -> Workloads.Objects.run, Hand.objects
    | "parsing" -> Workloads.Parsing.run, Hand.parsing
    | "regex" -> Workloads.Regex.run, Hand.regex
    | "sorting" -> Workloads.Sorting.run, Hand.sorting
    | "strings" -> Workloads.Strings.run, Hand.strings
    | _ -> invalidArg (nameof name) $"There is no workload called {name}."

[<EntryPoint>]
let main arguments =
    let generated, hand = sides arguments[1]
    let run = if arguments[0] = "hand" then hand else generated
    for _ in 1 .. int arguments[3] do
        stdout.WriteLine(run (int arguments[2]))
    0
