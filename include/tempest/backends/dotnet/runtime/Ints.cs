using System;
using System.Globalization;

namespace TemperLang.Core;

/// <summary>The operations on Booleans and integers that differ from .NET's.</summary>
public static class Ints
{
    internal const long MaxSafe = (1L << 53) - 1;

    /// <summary>Bubbles on zero, and wraps.</summary>
    public static int Divide(int left, int right) =>
        right == 0 ? Core.Bubble<int>() : right == -1 ? unchecked(-left) : left / right;

    /// <summary>Bubbles on zero, and wraps.</summary>
    public static long Divide(long left, long right) =>
        right == 0 ? Core.Bubble<long>() : right == -1 ? unchecked(-left) : left / right;

    /// <summary>Bubbles on zero.</summary>
    public static int Remainder(int left, int right) =>
        right == 0 ? Core.Bubble<int>() : right == -1 ? 0 : left % right;

    /// <summary>Bubbles on zero.</summary>
    public static long Remainder(long left, long right) =>
        right == 0 ? Core.Bubble<long>() : right == -1 ? 0 : left % right;

    /// <summary>Counts up by one while below the limit.</summary>
    public static RangeEnumerator Range(int from, int limit) => new(from, limit);

    /// <summary>-1, 0 or 1.</summary>
    public static int Compare(long left, long right) => left < right ? -1 : left > right ? 1 : 0;

    /// <summary>-1, 0 or 1, with false before true.</summary>
    public static int Compare(bool left, bool right) => (left ? 1 : 0) - (right ? 1 : 0);

    /// <summary>Bubbles if it does not fit.</summary>
    public static int ToInt32(long value) =>
        value is >= int.MinValue and <= int.MaxValue ? (int)value : Core.Bubble<int>();

    /// <summary>Bubbles beyond 2^53 - 1 either way.</summary>
    public static double ToFloat64(long value) => value is >= -MaxSafe and <= MaxSafe ? value : Core.Bubble<double>();

    /// <summary>In lower case.</summary>
    public static string ToText(this bool value) => value ? "true" : "false";

    /// <summary>The same in every culture.</summary>
    public static string ToText(this int value) => value.ToString(CultureInfo.InvariantCulture);

    /// <summary>The same in every culture.</summary>
    public static string ToText(this long value) => value.ToString(CultureInfo.InvariantCulture);

    /// <summary>In lower case. Panics unless the radix is from 2 to 36.</summary>
    public static string ToText(this int value, int radix) => ToText((long)value, radix);

    /// <summary>In lower case. Panics unless the radix is from 2 to 36.</summary>
    public static string ToText(this long value, int radix)
    {
        if (radix is < 2 or > 36)
        {
            throw new PanicException($"radix {radix.ToText()} is not in 2..36");
        }
        Span<char> digits = stackalloc char[65];
        int start = digits.Length;
        long rest = value;
        do
        {
            digits[--start] = "0123456789abcdefghijklmnopqrstuvwxyz"[(int)Math.Abs(rest % radix)];
            rest /= radix;
        }
        while (rest != 0);
        if (value < 0)
        {
            digits[--start] = '-';
        }
        return new string(digits[start..]);
    }
}

/// <summary>Counts without allocating.</summary>
public struct RangeEnumerator(int next, int limit)
{
    /// <summary>The number that it has reached.</summary>
    public readonly int Current => next - 1;

    /// <summary>Itself, for a loop.</summary>
    public readonly RangeEnumerator GetEnumerator() => this;

    /// <summary>False at the limit.</summary>
    public bool MoveNext() => next++ < limit;
}
