// Usage: generated|hand NAME SIZE ROUNDS
module Main

open Telemetry

let readingAt i =
    { Id = (1UL <<< 63) + uint64 i
      Sensor = uint16 i
      Level = System.Enum.GetValues<Level>()[i % 4]
      Drift = -i
      Position = { Latitude = float i / 2.0; Longitude = float -i / 4.0; Altitude = 1.5f }
      Label = $"sensor-{i}"
      Samples = Array.init 8 (fun k -> int16 (i % 100 - 50 + k)) }

let sample hasRecords =
    { Version = 1uy
      Sequence = 7u
      Readings = Array.init (if hasRecords then 20_000 else 0) readingAt
      Attachment = Array.init (if hasRecords then 0 else 1 <<< 20) (fun i -> byte (i % 251)) }

let checksum (data: byte[]) =
    data.Length + Seq.sum (seq { for i in 0..997 .. data.Length - 1 -> int data[i] })

let generatedSummary (batch: Batch) =
    let last = Seq.tryLast batch.Readings |> Option.map (fun each -> int each.Sensor + int each.Samples[7])
    batch.Readings.Count + batch.Attachment.Length + defaultArg last 0

let handSummary (batch: Hand.Batch) =
    let last = Array.tryLast batch.Readings |> Option.map (fun each -> int each.Sensor + int each.Samples[7])
    batch.Readings.Length + batch.Attachment.Length + defaultArg last 0

let run (arguments: string[]) (encode: 'T -> byte[]) (decode: byte[] -> 'T) (summary: 'T -> int) =
    let encodes = arguments[1].StartsWith "encode"
    let mutable data = encodeBatch (sample (arguments[1].EndsWith "records"))
    let mutable batch = decode data

    for _ in 1 .. int arguments[3] do
        for _ in 1 .. int arguments[2] do
            if encodes then data <- encode batch else batch <- decode data

        stdout.WriteLine(if encodes then checksum data else summary batch)

[<EntryPoint>]
let main arguments =
    if arguments[0] = "hand" then
        run arguments Hand.encode Hand.decode handSummary
    else
        run arguments encodeBatch decodeBatch generatedSummary

    0
