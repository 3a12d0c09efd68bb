using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;

namespace TemperLang.Core;

/// <summary>Strings as code points. An index is a UTF-16 offset, and one past the end counts as the end.</summary>
public static class Strings
{
    /// <summary>-1, 0 or 1, in the order of code points.</summary>
    public static int Compare(string left, string right)
    {
        int common = left.AsSpan().CommonPrefixLength(right);
        return common == left.Length || common == right.Length
            ? Ints.Compare(left.Length, right.Length)
            : Ints.Compare(Rank(left[common]), Rank(right[common]));
    }

    /// <summary>Panics at or past the end.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int CodePointAt(this string text, int index)
    {
        if ((uint)index >= (uint)text.Length)
        {
            PanicException.OutOfBounds(index, text.Length);
        }
        char unit = text[index];
        return char.IsSurrogate(unit) ? WideCodePointAt(text, index) : unit;
    }

    /// <summary>The index of the next code point, or the end.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Next(this string text, int index) =>
        (uint)index >= (uint)text.Length ? text.Length
        : char.IsHighSurrogate(text[index]) && IsWithinPair(text, index + 1) ? index + 2
        : index + 1;

    /// <summary>The index of the code point before, or the start.</summary>
    public static int Previous(this string text, int index) => Boundary(text, Math.Min(index, text.Length) - 1);

    /// <summary>Moves by so many code points, stopping at either end.</summary>
    public static int Step(this string text, int index, int by)
    {
        index = Math.Min(index, text.Length);
        for (; by > 0 && index < text.Length; by--)
        {
            index = text.Next(index);
        }
        for (; by < 0 && index > 0; by++)
        {
            index = text.Previous(index);
        }
        return index;
    }

    /// <summary>How many code points the range has.</summary>
    public static int CountBetween(this string text, int begin, int end) => Count(text, begin, end, int.MaxValue);

    /// <summary>Whether the range has so many code points.</summary>
    public static bool HasAtLeast(this string text, int begin, int end, int count) =>
        Count(text, begin, end, count) >= count;

    /// <summary>Empty if the range is reversed.</summary>
    public static string Slice(this string text, int begin, int end) => new(Between(text, begin, end));

    /// <summary>The first match at or after the start, or -1.</summary>
    public static int Find(this string text, string target, int start) =>
        target.Length == 1
            ? text.IndexOf(target[0], Math.Min(start, text.Length))
            : text.IndexOf(target, Math.Min(start, text.Length), StringComparison.Ordinal);

    /// <summary>Keeps empty pieces. An empty separator gives the code points.</summary>
    public static IReadOnlyList<string> SplitBy(this string text, string separator)
    {
        if (separator.Length != 0)
        {
            return Lists.Of(text.Split(separator));
        }
        var pieces = new ListBuilder<string>();
        for (int index = 0; index < text.Length; index = text.Next(index))
        {
            pieces.Add(text[index..text.Next(index)]);
        }
        return pieces.Freeze();
    }

    /// <summary>For <c>foreach</c>.</summary>
    public static CodePointEnumerator CodePoints(this string text) => new(text);

    /// <summary>Bubbles unless it is a Unicode scalar value.</summary>
    public static string FromCodePoint(int codePoint) =>
        Rune.IsValid(codePoint) ? char.ConvertFromUtf32(codePoint) : Core.Bubble<string>();

    /// <summary>Bubbles unless each is a Unicode scalar value.</summary>
    public static string FromCodePoints(IReadOnlyList<int> codePoints)
    {
        var text = new StringBuilder(codePoints.Count);
        foreach (int codePoint in codePoints.Items())
        {
            text.AppendCodePoint(codePoint);
        }
        return text.ToString();
    }

    /// <summary>Bubbles unless it is a Unicode scalar value.</summary>
    public static void AppendCodePoint(this StringBuilder builder, int codePoint) =>
        _ = (uint)codePoint < 0xD800 ? builder.Append((char)codePoint) : builder.Append(FromCodePoint(codePoint));

    /// <summary>Adds nothing if the range is reversed.</summary>
    public static void AppendBetween(this StringBuilder builder, string text, int begin, int end) =>
        builder.Append(Between(text, begin, end));

    private static int Rank(char unit) => char.IsSurrogate(unit) ? unit + 0x10000 : unit;

    private static bool IsWithinPair(string text, int index) =>
        index > 0 && index < text.Length && char.IsSurrogatePair(text[index - 1], text[index]);

    private static int Boundary(string text, int index) =>
        IsWithinPair(text, index) ? index - 1 : Math.Clamp(index, 0, text.Length);

    private static int WideCodePointAt(string text, int index)
    {
        int start = Boundary(text, index);
        return IsWithinPair(text, start + 1) ? char.ConvertToUtf32(text[start], text[start + 1]) : text[start];
    }

    private static ReadOnlySpan<char> Between(string text, int begin, int end)
    {
        int start = Boundary(text, begin);
        return text.AsSpan(start, Math.Max(Boundary(text, end) - start, 0));
    }

    private static int Count(string text, int begin, int end, int limit)
    {
        int count = 0, stop = Boundary(text, end);
        for (int index = Boundary(text, begin); index < stop && count < limit; index = text.Next(index))
        {
            count++;
        }
        return count;
    }
}

/// <summary>Walks the code points of a string.</summary>
public struct CodePointEnumerator(string text)
{
    private int index;

    /// <summary>The code point last moved to.</summary>
    public int Current { get; private set; }

    /// <summary>For <c>foreach</c>.</summary>
    public readonly CodePointEnumerator GetEnumerator() => this;

    /// <summary>False at the end.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool MoveNext()
    {
        if (index >= text.Length)
        {
            return false;
        }
        Current = text.CodePointAt(index);
        index += Current > char.MaxValue ? 2 : 1;
        return true;
    }
}
