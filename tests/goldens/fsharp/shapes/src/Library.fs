[<AutoOpen>]
module Shapes.Library

open System.Collections.Generic
open TemperLang.Core

/// Runs the module's top level, unless it has run.
let load () : unit = ()

/// A figure in the plane.
[<Interface>]
type IShape =
    abstract Area: unit -> float
    abstract Describe: unit -> string

    static member Describe'Default(this: IShape) : string =
        "a shape of area " + this.Area().ToText()

[<Sealed>]
type Rectangle(width: float, height: float) =
    member val Width: float = width
    member val Height: float = height

    member this.Area() : float =
        this.Width * this.Height

    override this.ToString() : string = DebugForms.Of(this, "Width", this.Width, "Height", this.Height)

    interface IShape with
        member this.Area() = this.Area()
        member this.Describe() = IShape.Describe'Default(this)

/// Counts the shapes that it is shown.
[<Sealed>]
type Census() =
    member val internal Seen: int = 0 with get, set

    member this.Count: int = this.Seen

    member this.Add(shape: IShape, least: float option) : unit =
        let least = defaultArg least 0.0
        if Floats.AtLeast(shape.Area(), least) then
            this.Seen <- this.Seen + 1

    override this.ToString() : string = DebugForms.Of(this, "Count", this.Count)

/// The first of the largest shapes, or null if there are none.
let largest (shapes: IReadOnlyList<IShape>) : IShape option =
    let mutable best: IShape option = None
    let mutable bestArea = -1.0
    for shape in shapes.Items() do
        let area = shape.Area()
        if Floats.Greater(area, bestArea) then
            best <- Some shape
            bestArea <- area
    best

/// Reads a size such as `3x4`.
let internal parseRectangleOrNull (text: string) : Rectangle option =
    let mutable returned = false
    let mutable result = Unchecked.defaultof<Rectangle option>
    let sides = text.SplitBy("x")
    if sides.Count <> 2 then
        None
    else
        let operand = sides[0]
        let mutable value = Unchecked.defaultof<float>
        match Parsing.ToFloat64OrNull(operand) with
        | found when found.HasValue ->
            value <- found.Value
        | _ ->
            result <- None
            returned <- true
        if returned then
            result
        else
            let operand = sides[1]
            let mutable value2 = Unchecked.defaultof<float>
            match Parsing.ToFloat64OrNull(operand) with
            | found when found.HasValue ->
                value2 <- found.Value
            | _ ->
                result <- None
                returned <- true
            if returned then
                result
            else
                Some (Rectangle(value, value2))

/// <summary>
/// Reads a size such as `3x4`.
/// </summary>
/// <exception cref="BubbleException">if it fails</exception>
let parseRectangle (text: string) : Rectangle =
    let result = parseRectangleOrNull text
    match result with
    | None -> raise (BubbleException())
    | Some result -> result

let areas (sizes: IReadOnlyList<string>) : IReadOnlyList<float> =
    let callback (size: string) : float =
        let result = parseRectangleOrNull size
        match result with
        | None -> 0.0
        | Some result -> result.Area()
    sizes.Map<string, float>(callback)
