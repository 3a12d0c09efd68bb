[<AutoOpen>]
module Tokens.Library

open System
open TemperLang.Core

let private started' = obj ()

/// Runs the module's top level, unless it has run.
let load () : unit = GC.KeepAlive(started')
let internal load' () : unit = load ()

/// A piece of a sum.
[<Interface>]
type IToken =
    interface end

[<Sealed>]
type Digits(value: int) =
    do load' ()
    member val Value: int = value

    override this.ToString() : string = DebugForms.Of(this, "Value", this.Value)

    interface IToken

let mutable internal Sign'Plus: obj = null

[<Sealed>]
type Sign(text: string) =
    do load' ()
    member val Text: string = text

    override this.ToString() : string = DebugForms.Of(this, "Text", this.Text)

    interface IToken

    /// The sign of addition.
    static member Plus: Sign = unbox<Sign> Sign'Plus

    static member Of(negative: bool) : Sign =
        load' ()
        if negative then Sign("-") else unbox<Sign> Sign'Plus

/// Something that holds items.
[<Interface>]
type IHolder<'T> =
    abstract Size: int
    abstract IsEmpty: bool
    abstract Put: item: 'T -> unit
    abstract PutBoth: first: 'T * second: 'T -> unit

    static member IsEmpty'Default(this: IHolder<'T>) : bool =
        load' ()
        this.Size = 0

    static member PutBoth'Default(this: IHolder<'T>, first: 'T, second: 'T) : unit =
        load' ()
        this.Put(first)
        this.Put(second)

/// Holds items up to a limit, and drops the rest.
[<Sealed>]
type Tray<'T>(limit: int option) =
    do load' ()
    let limit = defaultArg limit 2
    member val internal Items: ListBuilder<'T> = ListBuilder<'T>()
    member val internal Room: int = limit with get, set
    /// What the tray is called.
    member val Label: string = "tray" with get, set

    member this.Size: int =
        this.Items.Count

    /// The most items that the tray takes. It is never less than `size`.
    member this.Limit: int = this.Room

    member this.Limit
        with set (wanted: int) =
            this.Room <- Math.Max(wanted, this.Size)

    member this.Put(item: 'T) : unit =
        if this.HasRoom() then
            this.Items.Add(item)

    member internal this.HasRoom() : bool =
        this.Size < this.Room

    override this.ToString() : string = DebugForms.Of(this, "Label", this.Label, "Size", this.Size, "Limit", this.Limit)

    interface IHolder<'T> with
        member this.Size = this.Size
        member this.IsEmpty = IHolder<'T>.IsEmpty'Default(this)
        member this.Put(item) = this.Put(item)
        member this.PutBoth(first, second) = IHolder<'T>.PutBoth'Default(this, first, second)

let spell (token: IToken) : string =
    load' ()
    if (token :? Digits) then
        (token :?> Digits).Value.ToText()
    elif (token :? Sign) then
        (token :?> Sign).Text
    else
        raise (PanicException("no case matched"))

do
    Sign'Plus <- box (Sign("+"): Sign)

let (|Digits|Sign|) (value: IToken) =
    match value with
    | :? Digits as found -> Digits found
    | :? Sign as found -> Sign found
    | _ -> raise (Core.UnknownCase(value))
