/// Uses the library that examples/schema makes of telemetry.schema.
module Client

open System
open Telemetry
open TemperLang.Core

[<EntryPoint>]
let main _ =
    Console.OutputEncoding <- Text.UTF8Encoding(false)

    let position = { Latitude = 52.5; Longitude = -4.25; Altitude = 1.5f }

    let sent =
        { Id = UInt64.MaxValue
          Sensor = 65535us
          Level = Level.Alarm
          Drift = -7
          Position = position
          Label = "nörd"
          Samples = [ 1s; -300s ] }

    let data =
        encodeBatch
            { Version = 255uy
              Sequence = UInt32.MaxValue
              Readings = [ sent ]
              Attachment = [| 0uy; 255uy; 128uy |] }

    printfn "%d bytes, from %d" data.Length data[0]

    let batch = decodeBatch data
    let got = batch.Readings[0]

    if got.Position <> position then
        failwith "the position changed"

    let level = (string got.Level).ToLowerInvariant()
    printfn "%d %d %s %d %g %s %d" got.Id got.Sensor level got.Drift got.Position.Altitude got.Label got.Samples[1]
    printfn "%d %d" batch.Sequence batch.Attachment.Length

    try
        decodeBatch data[..49] |> ignore
    with :? Truncated as error ->
        printfn "truncated at %d: %s" error.Offset error.Message

    data[19] <- 9uy

    try
        decodeBatch data |> ignore
    with :? DecodeException as error ->
        let bad = error :?> BadValue
        let plain: exn = error
        printfn "bad value at %d, wanted %s: %s, because %s" bad.Offset bad.Wanted plain.Message plain.InnerException.Message

    try
        decodeBatch [||] |> ignore
    with :? BubbleException ->
        printfn "any bubble"

    0
