/// Uses `flags`, `rollout` and dotnet_corners.temper as an F# programmer would.
module Client

open System
open System.Collections.Generic
open TemperLang.Core
open Corners
open Flags
open Rollout

let expect wanted found =
    if wanted <> found then
        failwithf "Expected %A, not %A." wanted found

let ada = User("ada", None, 0.75)

let topLevelRunsFirst () =
    let lines = ResizeArray()
    let console = { new ILoggingConsole with member _.Log(line) = lines.Add(line) }
    Corners.Logging.init { new ILoggingConsoleFactory with member _.CreateConsole(_) = console }
    expect 1 (Money(1).Cents)
    expect [ "started" ] (List.ofSeq lines)
    expect 1 (Probe().Seen)

let values () =
    let versions = List.sort [ Version(2, 0, None); Version(1, 10, None); Version(1, 2, Some "b") ]
    expect [ "1.2b"; "1.10"; "2.0" ] (List.map string versions)
    expect true (versions[0] < versions[1] && versions[0] = Version(1, 2, None))
    expect 2 (List.distinct [ ada; User("ada", None, 0.75); User("ada", Some "core", 0.75) ]).Length
    expect "User { Name = \"ada\", Team = null, Score = 0.75, IsHigh = True }" $"{ada}"
    let flag = Flag("dark", Everyone(), Some [ "ui" ])
    flag.Replacement <- Some flag
    expect true ((string flag).EndsWith("Tags = [\"ui\"], Owners = [], Weight = 1, Replacement = Flag { ... } }"))

let rec describe (rule: IRule) =
    match rule with
    | Everyone _ -> "all"
    | Percent percent -> $"{percent.Share} percent"
    | HasTrait wanted -> wanted.Key
    | Both both -> $"{describe both.Left} and {describe both.Right}"

let rules () =
    let make () : IRule = Both(Percent(5), HasTrait("plan", "pro"))
    expect "5 percent and plan" (describe (make ()))
    expect 1 (HashSet [ make (); make () ]).Count

let callbacksAndErrors () =
    let lines = ResizeArray()
    let listener =
        { new IListener with
            member _.Prefix = "> "
            member _.Heard(message) = lines.Add(message) }
    let registry = Registry([ Flag("dark", HasTrait("plan", "pro"), None); Flag("old", Percent(0), None) ], Some listener)
    let traits = Map [ "plan", "pro" ]
    expect true (registry.IsOn("dark", ada, traits))
    expect [ "> dark true" ] (List.ofSeq lines)
    expect [ "old" ] (registry.Names(fun flag -> flag.Rule :? Percent) |> List.ofSeq)
    expect "new" (try string (registry.IsOn("new", ada, traits)) with :? UnknownFlag as error -> error.Flag)
    expect 7 (attempt (fun () -> (parseShare "many").Share) 7)
    expect -1 (try attempt (fun () -> raise (FormatException())) 7 with :? FormatException -> -1)
    expect (3, 3) (total [ 1; 2 ], total [| 1; 2 |])

let keptCollections () =
    let tags = ResizeArray [ "ui" ]
    let flag = Flag("dark", Everyone(), Some tags)
    flag.Owners <- readOnlyDict [ "web", tags :> IReadOnlyList<string> ]
    tags.Add("late")
    expect (1, 1) (flag.Tags.Count, flag.Owners["web"].Count)
    let row = [| 1 |]
    let table = Table(Some [ Some(row :> IReadOnlyList<int>); None ])
    table.Last <- row
    let echoed = (PlainKeeper() :> IKeeper).Echo(row)
    let later = each row
    row[0] <- 2
    expect (1, 1, 1, 1) (table.Rows.Value[0].Value[0], table.Last[0], echoed[0], Seq.head later)

let twoLibraries () =
    let step = widen (Flag("dark", Everyone(), None)) [ 10; 15 ] (launchDay ())
    expect (Percent(25) :> IRule) step.Flag.Rule
    expect (DateTime(2024, 2, 29)) step.Day
    expect "{\"on\":[1]}" (compact (settings "{ \"on\": [1] }"))

let corners () =
    expect [ "1c"; "3c" ] ([ Money(3); Money(1); Money(3) ] |> List.distinct |> List.sort |> List.map string)
    expect 2 (max (Named(2)) (Named(1))).CompareTo
    let error = Renamed("first")
    (error :> ITitled).Message <- "second"
    expect "second" error.Message
    let sizes: ISize list = [ Exact(4); Small(); Exact(1) ]
    expect [ 1; 4 ] [ for size in Set sizes -> size.Amount ]
    expect "Box { Item = null, Place = 1 }" (string (min (Box(Some "b", 2)) (Box(None, 1))))
    expect 4 (match Just(4) :> IMaybe<int> with Just just -> just.Value | Nothing _ -> 0)
    let wide last = Wide(1, 2, 3, 4, 5, 6, 7, Some(Money(8)), last)
    expect 3 (HashSet [ wide nan; wide -nan; wide 0.0; wide -0.0 ]).Count

let run () =
    for check in [ topLevelRunsFirst; values; rules; callbacksAndErrors; keptCollections; twoLibraries; corners ] do
        check ()
    printfn "ok"
