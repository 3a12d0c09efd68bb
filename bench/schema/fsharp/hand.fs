/// The telemetry format, by hand.
module Hand

open System
open System.Buffers
open System.Buffers.Binary
open System.IO
open System.Text

type Level =
    | Debug = 0uy
    | Info = 1uy
    | Warning = 2uy
    | Alarm = 200uy

[<Struct>]
type Position = { Latitude: float; Longitude: float; Altitude: float32 }

type Reading =
    { Id: uint64
      Sensor: uint16
      Level: Level
      Drift: int
      Position: Position
      Label: string
      Samples: int16[] }

type Batch = { Version: byte; Sequence: uint32; Readings: Reading[]; Attachment: byte[] }

[<Literal>]
let private FixedSize = 35

let private utf8 = UTF8Encoding(false, true)

let private write (output: ArrayBufferWriter<byte>) (reading: Reading) =
    let room = output.GetSpan(FixedSize + 8 + utf8.GetMaxByteCount(reading.Label.Length) + 2 * reading.Samples.Length)
    BinaryPrimitives.WriteUInt64LittleEndian(room, reading.Id)
    BinaryPrimitives.WriteUInt16LittleEndian(room.Slice 8, reading.Sensor)
    room[10] <- byte reading.Level
    BinaryPrimitives.WriteInt32LittleEndian(room.Slice 11, reading.Drift)
    BinaryPrimitives.WriteDoubleLittleEndian(room.Slice 15, reading.Position.Latitude)
    BinaryPrimitives.WriteDoubleLittleEndian(room.Slice 23, reading.Position.Longitude)
    BinaryPrimitives.WriteSingleLittleEndian(room.Slice 31, reading.Position.Altitude)
    let length = utf8.GetBytes(reading.Label.AsSpan(), room.Slice(FixedSize + 4))
    BinaryPrimitives.WriteInt32LittleEndian(room.Slice FixedSize, length)
    BinaryPrimitives.WriteInt32LittleEndian(room.Slice(FixedSize + 4 + length), reading.Samples.Length)
    let mutable used = FixedSize + 8 + length

    for sample in reading.Samples do
        BinaryPrimitives.WriteInt16LittleEndian(room.Slice used, sample)
        used <- used + 2

    output.Advance used

let encode (batch: Batch) : byte[] =
    let output = ArrayBufferWriter<byte>()
    let head = output.GetSpan 9
    head[0] <- batch.Version
    BinaryPrimitives.WriteUInt32LittleEndian(head.Slice 1, batch.Sequence)
    BinaryPrimitives.WriteInt32LittleEndian(head.Slice 5, batch.Readings.Length)
    output.Advance 9

    for reading in batch.Readings do
        write output reading

    let tail = output.GetSpan(4 + batch.Attachment.Length)
    BinaryPrimitives.WriteInt32LittleEndian(tail, batch.Attachment.Length)
    batch.Attachment.AsSpan().CopyTo(tail.Slice 4)
    output.Advance(4 + batch.Attachment.Length)
    output.WrittenSpan.ToArray()

type private Reader(data: byte[]) =
    let mutable offset = 0

    member _.Take(count: int) : ReadOnlySpan<byte> =
        offset <- offset + count
        ReadOnlySpan(data, offset - count, count)

    member this.Count() : int =
        let count = BinaryPrimitives.ReadInt32LittleEndian(this.Take 4)
        if count < 0 || count > data.Length - offset then raise (EndOfStreamException()) else count

let private levelOf (value: byte) : Level =
    match value with
    | 0uy | 1uy | 2uy | 200uy -> LanguagePrimitives.EnumOfValue value
    | _ -> raise (InvalidDataException "no such level")

let private read (input: Reader) : Reading =
    let head = input.Take FixedSize
    let label = utf8.GetString(input.Take(input.Count()))
    let samples = Array.zeroCreate (input.Count())

    for index in 0 .. samples.Length - 1 do
        samples[index] <- BinaryPrimitives.ReadInt16LittleEndian(input.Take 2)

    { Id = BinaryPrimitives.ReadUInt64LittleEndian head
      Sensor = BinaryPrimitives.ReadUInt16LittleEndian(head.Slice 8)
      Level = levelOf head[10]
      Drift = BinaryPrimitives.ReadInt32LittleEndian(head.Slice 11)
      Position =
        { Latitude = BinaryPrimitives.ReadDoubleLittleEndian(head.Slice 15)
          Longitude = BinaryPrimitives.ReadDoubleLittleEndian(head.Slice 23)
          Altitude = BinaryPrimitives.ReadSingleLittleEndian(head.Slice 31) }
      Label = label
      Samples = samples }

let decode (data: byte[]) : Batch =
    let input = Reader data
    let head = input.Take 5
    let readings = Array.init (input.Count()) (fun _ -> read input)
    let attachment = input.Take(input.Count())

    { Version = head[0]
      Sequence = BinaryPrimitives.ReadUInt32LittleEndian(head.Slice 1)
      Readings = readings
      Attachment = attachment.ToArray() }
