using System;
using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using System.Text;

namespace TemperLang.Core;

/// <summary>The operations on Bytes. A read that is out of bounds panics.</summary>
public static class ByteArrays
{
    private static readonly UTF8Encoding StrictUtf8 = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

    /// <summary>One byte, from 0 to 255.</summary>
    public static int Get(byte[] data, int offset) => Exactly(data, offset, 1)[0];

    /// <summary>Two bytes, from 0 to 65,535.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Get16(byte[] data, int offset, bool isBigEndian)
    {
        ReadOnlySpan<byte> bytes = Exactly(data, offset, 2);
        return isBigEndian ? BinaryPrimitives.ReadUInt16BigEndian(bytes) : BinaryPrimitives.ReadUInt16LittleEndian(bytes);
    }

    /// <summary>Four bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Get32(byte[] data, int offset, bool isBigEndian)
    {
        ReadOnlySpan<byte> bytes = Exactly(data, offset, 4);
        return isBigEndian ? BinaryPrimitives.ReadInt32BigEndian(bytes) : BinaryPrimitives.ReadInt32LittleEndian(bytes);
    }

    /// <summary>Eight bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static long Get64(byte[] data, int offset, bool isBigEndian)
    {
        ReadOnlySpan<byte> bytes = Exactly(data, offset, 8);
        return isBigEndian ? BinaryPrimitives.ReadInt64BigEndian(bytes) : BinaryPrimitives.ReadInt64LittleEndian(bytes);
    }

    /// <summary>An IEEE 754 single.</summary>
    public static double GetFloat32(byte[] data, int offset, bool isBigEndian) =>
        Floats.FromBits32(Get32(data, offset, isBigEndian));

    /// <summary>An IEEE 754 double.</summary>
    public static double GetFloat64(byte[] data, int offset, bool isBigEndian) =>
        Floats.FromBits(Get64(data, offset, isBigEndian));

    /// <summary>A copy. Both ends clamp.</summary>
    public static byte[] Slice(byte[] data, int begin, int end) => Copy(Clamped(data, begin, end));

    /// <summary>-1, 0 or 1, by unsigned bytes. A prefix comes first.</summary>
    public static int Compare(byte[] left, byte[] right) => Math.Sign(left.AsSpan().SequenceCompareTo(right));

    /// <summary>The text as UTF-8.</summary>
    public static byte[] Encode(string text) => Encoding.UTF8.GetBytes(text);

    /// <summary>The text of a slice. Bubbles unless that is UTF-8.</summary>
    public static string Decode(byte[] data, int begin, int end)
    {
        try
        {
            return StrictUtf8.GetString(Clamped(data, begin, end));
        }
        catch (DecoderFallbackException)
        {
            throw new BubbleException();
        }
    }

    internal static byte[] Copy(ReadOnlySpan<byte> bytes)
    {
        byte[] copy = GC.AllocateUninitializedArray<byte>(bytes.Length);
        bytes.CopyTo(copy);
        return copy;
    }

    /// <summary>The panic names the first byte that is missing.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ReadOnlySpan<byte> Exactly(byte[] data, int offset, int size)
    {
        if ((ulong)(uint)offset + (uint)size > (uint)data.Length)
        {
            PanicException.OutOfBounds(offset < 0 ? offset : Math.Max(offset, data.Length), data.Length);
        }
        return new(data, offset, size);
    }

    private static ReadOnlySpan<byte> Clamped(byte[] data, int begin, int end)
    {
        end = Math.Clamp(end, 0, data.Length);
        return data.AsSpan()[Math.Clamp(begin, 0, end)..end];
    }
}
