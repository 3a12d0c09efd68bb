using System;
using System.Globalization;

namespace TemperLang.Core;

/// <summary>Reads numbers, the same in every culture.</summary>
public static class Parsing
{
    private const string Blanks = " \t\r\n";

    /// <summary>Bubbles unless the text is an integer that fits.</summary>
    public static int ToInt32(string text, int radix) => ToInt32OrNull(text, radix) ?? Core.Bubble<int>();

    /// <summary>Bubbles unless the text is an integer that fits.</summary>
    public static long ToInt64(string text, int radix) => ToInt64OrNull(text, radix) ?? Core.Bubble<long>();

    /// <summary>Bubbles unless the text is a JSON number, NaN or an infinity.</summary>
    public static double ToFloat64(string text) => ToFloat64OrNull(text) ?? Core.Bubble<double>();

    /// <summary>Null unless the text is an integer that fits.</summary>
    public static int? ToInt32OrNull(string text, int radix) =>
        ToInt64OrNull(text, radix) is long wide and >= int.MinValue and <= int.MaxValue ? (int)wide : null;

    /// <summary>Null unless the text is an integer that fits.</summary>
    public static long? ToInt64OrNull(string text, int radix)
    {
        ReadOnlySpan<char> digits = text.AsSpan().Trim(Blanks);
        bool isNegative = Take(ref digits, "-");
        _ = isNegative || Take(ref digits, "+");
        if (radix is < 2 or > 36 || digits.IsEmpty)
        {
            return null;
        }
        ulong size = 0, limit = isNegative ? 1UL << 63 : long.MaxValue, beforeLimit = limit / (uint)radix;
        foreach (char letter in digits)
        {
            int digit = char.IsAsciiDigit(letter) ? letter - '0'
                : char.IsAsciiLetter(letter) ? (letter | ' ') - 'a' + 10
                : radix;
            if (digit >= radix || size > beforeLimit)
            {
                return null;
            }
            size = (size * (uint)radix) + (uint)digit;
        }
        return size > limit ? null : unchecked(isNegative ? -(long)size : (long)size);
    }

    /// <summary>Null unless the text is a JSON number, NaN or an infinity.</summary>
    public static double? ToFloat64OrNull(string text)
    {
        ReadOnlySpan<char> number = text.AsSpan().Trim(Blanks);
        return number is "NaN" or "Infinity" or "-Infinity" || IsJsonNumber(number)
            ? double.Parse(number, NumberStyles.Float, CultureInfo.InvariantCulture)
            : null;
    }

    private static bool IsJsonNumber(ReadOnlySpan<char> rest)
    {
        Take(ref rest, "-");
        if (!(Take(ref rest, "0") || TakeDigits(ref rest)) || (Take(ref rest, ".") && !TakeDigits(ref rest)))
        {
            return false;
        }
        if (!Take(ref rest, "eE"))
        {
            return rest.IsEmpty;
        }
        Take(ref rest, "+-");
        return TakeDigits(ref rest) && rest.IsEmpty;
    }

    private static bool Take(ref ReadOnlySpan<char> rest, string anyOf)
    {
        bool found = !rest.IsEmpty && anyOf.Contains(rest[0], StringComparison.Ordinal);
        rest = rest[(found ? 1 : 0)..];
        return found;
    }

    private static bool TakeDigits(ref ReadOnlySpan<char> rest)
    {
        int before = rest.Length;
        rest = rest.TrimStart("0123456789");
        return rest.Length != before;
    }
}
