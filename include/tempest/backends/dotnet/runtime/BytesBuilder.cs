using System;
using System.Buffers.Binary;
using System.Runtime.CompilerServices;

namespace TemperLang.Core;

/// <summary>Bytes that grow. A number that is too wide loses its high bytes.</summary>
public sealed class BytesBuilder
{
    private const int LeastCapacity = 64;

    private byte[] data = [];

    /// <summary>How many bytes it has.</summary>
    public int Length { get; private set; }

    /// <summary>Adds one byte.</summary>
    public void Add(int value) => Extend(1)[0] = unchecked((byte)value);

    /// <summary>Adds two bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add16(int value, bool isBigEndian)
    {
        short low = unchecked((short)value);
        BinaryPrimitives.WriteInt16LittleEndian(Extend(2), isBigEndian ? BinaryPrimitives.ReverseEndianness(low) : low);
    }

    /// <summary>Adds four bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add32(int value, bool isBigEndian) =>
        BinaryPrimitives.WriteInt32LittleEndian(Extend(4), isBigEndian ? BinaryPrimitives.ReverseEndianness(value) : value);

    /// <summary>Adds eight bytes.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add64(long value, bool isBigEndian) =>
        BinaryPrimitives.WriteInt64LittleEndian(Extend(8), isBigEndian ? BinaryPrimitives.ReverseEndianness(value) : value);

    /// <summary>Adds the nearest IEEE 754 single.</summary>
    public void AddFloat32(double value, bool isBigEndian) => Add32(Floats.ToBits32(value), isBigEndian);

    /// <summary>Adds an IEEE 754 double.</summary>
    public void AddFloat64(double value, bool isBigEndian) => Add64(Floats.ToBits(value), isBigEndian);

    /// <summary>Adds each of the bytes.</summary>
    public void AddAll(byte[] bytes) => bytes.AsSpan().CopyTo(Extend(bytes.Length));

    /// <summary>Replaces one byte, and panics if there is none at the offset.</summary>
    public void Set(int offset, int value) => data[Lists.Checked(offset, Length)] = unchecked((byte)value);

    /// <summary>A copy of the bytes as they are now.</summary>
    public byte[] ToArray() => ByteArrays.Copy(data.AsSpan(0, Length));

    /// <summary>Makes it longer, and gives the new bytes, which the caller must fill.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Span<byte> Extend(int count)
    {
        int start = Length;
        if (count > data.Length - start)
        {
            Grow(count);
        }
        Length = start + count;
        return new(data, start, count);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow(int count)
    {
        int doubled = (int)Math.Clamp(data.Length * 2L, LeastCapacity, Array.MaxLength);
        byte[] larger = GC.AllocateUninitializedArray<byte>(Math.Max(doubled, checked(Length + count)));
        data.AsSpan(0, Length).CopyTo(larger);
        data = larger;
    }
}
