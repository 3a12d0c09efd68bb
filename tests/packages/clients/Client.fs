// Uses the installed packages as an F# programmer would.
module Client

open System
open Depot
open Hosted
open Orders
open TemperLang.Core

let expect wanted found =
    if wanted <> found then failwith $"Expected %A{wanted}, not %A{found}."

let tea = Item("tea", 250, None)

let classes () =
    let item = Item(cents = 250, name = "tea", note = None)
    expect ("tea", 250, None) (item.Name, item.Cents, item.Note)
    item.Note <- Some "green"
    expect "green tea at 250" $"{item.Note.Value} {item}"

let interfaces () =
    let voucher =
        { new IPriced with
            member _.Cents = -30
            member this.Label() = IPriced.Label'Default(this) }
    let goods = [ tea :> IPriced; voucher ]
    expect [ "250 cents"; "-30 cents" ] [ for good in goods -> good.Label() ]
    expect (220, 200) (total goods None, total goods (Some 20))

let callbacksNullsListsAndFailures () =
    let shelf = Shelf()
    let before = stocked
    shelf.Add(tea, Some 2)
    shelf.Add(Item("salt", 80, None), None)
    expect (before + 3) (stockedSoFar ())
    expect [ "tea"; "tea" ] (List.ofSeq (shelf.Names(fun item -> item.Cents > 100)))
    expect None (shelf.Find "rice")
    expect tea (Seq.exactlyOne (pick shelf [ "tea" ]))
    expect -1 (try (pick shelf [ "tea"; "rice" ]).Count with :? BubbleException -> -1)

let promises () =
    let kept, lost = Delivery(), Delivery()
    let label, broken = receipt kept, receipt lost
    kept.Arrive tea
    lost.Cancel()
    let outcome (promise: Threading.Tasks.Task<string>) =
        try promise.WaitAsync(TimeSpan.FromSeconds 30.0).GetAwaiter().GetResult() with :? BubbleException -> "broken"
    expect ("250 cents", "broken") (outcome label, outcome broken)

[<EntryPoint>]
let main _ =
    classes ()
    interfaces ()
    callbacksNullsListsAndFailures ()
    promises ()
    expect "{\"thé\":250}" (toJson (Item("thé", 250, None)))
    expect ("abab", "ababab") (echo "ab" None, echo "ab" (Some 3))
    expect (103, 5) (tallyOf [ 1; 2 ], Tally(5).Total())
    printfn "ok"
    0
