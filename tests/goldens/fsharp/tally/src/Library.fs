[<AutoOpen>]
module Tally.Library

open System
open System.Collections.Generic
open TemperLang.Core

let private started' = obj ()

/// Runs the module's top level, unless it has run.
let load () : unit = GC.KeepAlive(started')
let internal load' () : unit = load ()

/// The score at which a game ends.
let target: int = 21

/// How many rounds have been scored.
let mutable rounds: int = 0

let internal twice (n: int) : int = n * 2

let internal titles: IReadOnlyList<string> = Lists.Of<string>([| "none"; "one"; "many" |])

let mutable internal lastScore: int option = None

/// Adds a round's points to a score.
///
/// A `bonus` counts twice, and the result is at most `limit`.
let score (points: int) (bonus: int option) (limit: int option) : int =
    load' ()
    let bonus = defaultArg bonus 0
    let limit = defaultArg limit target
    rounds <- rounds + 1
    let total = Math.Min(points + twice bonus, limit)
    lastScore <- Some total
    total

let title () : string =
    load' ()
    titles[Math.Min(Math.Max(defaultArg lastScore 0, 0), 2)]

/// The first item that passes the test, or `fallback`.
let firstOr<'T> (items: IReadOnlyList<'T>) (fallback: 'T) (passes: 'T -> bool) : 'T =
    load' ()
    let mutable returned = false
    let mutable result = Unchecked.defaultof<'T>
    let mutable index = 0
    while not returned && index < items.Count do
        let item = items[index]
        index <- index + 1
        if passes item then
            result <- item
            returned <- true
    if returned then
        result
    else
        fallback

/// A function that gives a greater number at each call.
let counter (step: int) : (unit -> int) =
    load' ()
    let count = ref 0
    let callback () : int =
        count.Value <- count.Value + step
        count.Value
    callback

/// Fails unless the points divide evenly.
let internal shareOrNull (points: int) (players: int) : int option =
    let divides (divisor: int) : bool =
        divisor > 0 && (if divisor <> 0 then Ints.Remainder(points, divisor) else 1) = 0
    if not (divides players) then
        None
    elif players = 0 then
        None
    else
        Some (Ints.Divide(points, players))

/// <summary>
/// Fails unless the points divide evenly.
/// </summary>
/// <exception cref="BubbleException">if it fails</exception>
let share (points: int) (players: int) : int =
    load' ()
    let result = shareOrNull points players
    match result with
    | None -> raise (BubbleException())
    | Some result -> result

let shareOrAll (points: int) (players: int) : int =
    load' ()
    defaultArg (shareOrNull points players) points

do
    Logging.log ("playing to " + target.ToText())
