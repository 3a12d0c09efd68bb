// The telemetry format, by hand.
using System;
using System.Buffers;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Hand;

enum Level : byte { Debug = 0, Info = 1, Warning = 2, Alarm = 200 }

readonly record struct Position(double Latitude, double Longitude, float Altitude);

sealed record Reading(ulong Id, ushort Sensor, Level Level, int Drift, Position Position, string Label, short[] Samples);

sealed record Batch(byte Version, uint Sequence, List<Reading> Readings, byte[] Attachment);

static class Codec
{
    private const int FixedSize = 35;
    private static readonly UTF8Encoding Utf8 = new(false, throwOnInvalidBytes: true);

    public static byte[] Encode(Batch batch)
    {
        var output = new ArrayBufferWriter<byte>();
        Span<byte> head = output.GetSpan(9);
        head[0] = batch.Version;
        BinaryPrimitives.WriteUInt32LittleEndian(head[1..], batch.Sequence);
        BinaryPrimitives.WriteInt32LittleEndian(head[5..], batch.Readings.Count);
        output.Advance(9);
        foreach (Reading each in batch.Readings)
        {
            Write(output, each);
        }
        Span<byte> tail = output.GetSpan(4 + batch.Attachment.Length);
        BinaryPrimitives.WriteInt32LittleEndian(tail, batch.Attachment.Length);
        batch.Attachment.CopyTo(tail[4..]);
        output.Advance(4 + batch.Attachment.Length);
        return output.WrittenSpan.ToArray();
    }

    public static Batch Decode(ReadOnlySpan<byte> input)
    {
        byte version = Take(ref input, 1)[0];
        uint sequence = BinaryPrimitives.ReadUInt32LittleEndian(Take(ref input, 4));
        var readings = new List<Reading>();
        for (int left = Count(ref input); left > 0; left--)
        {
            readings.Add(Read(ref input));
        }
        return new Batch(version, sequence, readings, Counted(ref input).ToArray());
    }

    private static void Write(ArrayBufferWriter<byte> output, Reading reading)
    {
        Span<byte> room = output.GetSpan(FixedSize + 8 + Utf8.GetMaxByteCount(reading.Label.Length) + 2 * reading.Samples.Length);
        BinaryPrimitives.WriteUInt64LittleEndian(room, reading.Id);
        BinaryPrimitives.WriteUInt16LittleEndian(room[8..], reading.Sensor);
        room[10] = (byte)reading.Level;
        BinaryPrimitives.WriteInt32LittleEndian(room[11..], reading.Drift);
        BinaryPrimitives.WriteDoubleLittleEndian(room[15..], reading.Position.Latitude);
        BinaryPrimitives.WriteDoubleLittleEndian(room[23..], reading.Position.Longitude);
        BinaryPrimitives.WriteSingleLittleEndian(room[31..], reading.Position.Altitude);
        int length = Utf8.GetBytes(reading.Label, room[(FixedSize + 4)..]);
        BinaryPrimitives.WriteInt32LittleEndian(room[FixedSize..], length);
        int end = FixedSize + 4 + length;
        BinaryPrimitives.WriteInt32LittleEndian(room[end..], reading.Samples.Length);
        end += 4;
        foreach (short sample in reading.Samples)
        {
            BinaryPrimitives.WriteInt16LittleEndian(room[end..], sample);
            end += 2;
        }
        output.Advance(end);
    }

    private static Reading Read(ref ReadOnlySpan<byte> input)
    {
        ReadOnlySpan<byte> head = Take(ref input, FixedSize);
        var level = (Level)head[10];
        if (level is not (Level.Debug or Level.Info or Level.Warning or Level.Alarm))
        {
            throw new InvalidDataException("no such level");
        }
        var position = new Position(
            BinaryPrimitives.ReadDoubleLittleEndian(head[15..]),
            BinaryPrimitives.ReadDoubleLittleEndian(head[23..]),
            BinaryPrimitives.ReadSingleLittleEndian(head[31..]));
        string label = Utf8.GetString(Counted(ref input));
        var samples = new short[Count(ref input)];
        for (int index = 0; index < samples.Length; index++)
        {
            samples[index] = BinaryPrimitives.ReadInt16LittleEndian(Take(ref input, 2));
        }
        ulong id = BinaryPrimitives.ReadUInt64LittleEndian(head);
        ushort sensor = BinaryPrimitives.ReadUInt16LittleEndian(head[8..]);
        return new Reading(id, sensor, level, BinaryPrimitives.ReadInt32LittleEndian(head[11..]), position, label, samples);
    }

    private static ReadOnlySpan<byte> Take(ref ReadOnlySpan<byte> input, int count)
    {
        ReadOnlySpan<byte> taken = input[..count];
        input = input[count..];
        return taken;
    }

    private static int Count(ref ReadOnlySpan<byte> input)
    {
        uint count = BinaryPrimitives.ReadUInt32LittleEndian(Take(ref input, 4));
        return count <= input.Length ? (int)count : throw new EndOfStreamException();
    }

    private static ReadOnlySpan<byte> Counted(ref ReadOnlySpan<byte> input) => Take(ref input, Count(ref input));
}
