using System;
using System.Globalization;

namespace TemperLang.Core;

/// <summary>Floats in Temper's total order: -0.0 is below 0.0, and NaN equals itself and is above infinity.</summary>
public static class Floats
{
    /// <summary>Its bits, which are the same for every NaN.</summary>
    public static long ToBits(double value) =>
        double.IsNaN(value) ? 0x7FF8_0000_0000_0000 : BitConverter.DoubleToInt64Bits(value);

    /// <summary>The double that has these bits.</summary>
    public static double FromBits(long bits) => BitConverter.Int64BitsToDouble(bits);

    /// <summary>The bits of the nearest single, which are the same for every NaN.</summary>
    public static int ToBits32(double value) =>
        double.IsNaN(value) ? 0x7FC0_0000 : BitConverter.SingleToInt32Bits((float)value);

    /// <summary>The single that has these bits.</summary>
    public static double FromBits32(int bits) => BitConverter.Int32BitsToSingle(bits);

    /// <summary>The nearest single.</summary>
    public static double Round32(double value) => (float)value;

    /// <summary>-1, 0 or 1.</summary>
    public static int Compare(double left, double right) => Ints.Compare(Rank(left), Rank(right));

    /// <summary>In the total order.</summary>
    public static bool Equal(double left, double right) => Rank(left) == Rank(right);

    /// <summary>In the total order.</summary>
    public static bool Less(double left, double right) => left < right || (!(left > right) && Rank(left) < Rank(right));

    /// <summary>In the total order.</summary>
    public static bool AtMost(double left, double right) => !Less(right, left);

    /// <summary>In the total order.</summary>
    public static bool Greater(double left, double right) => Less(right, left);

    /// <summary>In the total order.</summary>
    public static bool AtLeast(double left, double right) => !Less(left, right);

    /// <summary>Bubbles on zero.</summary>
    public static double Divide(double left, double right) => right == 0 ? Core.Bubble<double>() : left / right;

    /// <summary>Bubbles on zero.</summary>
    public static double Remainder(double left, double right) => right == 0 ? Core.Bubble<double>() : left % right;

    /// <summary>Ties go upward, and a zero result keeps its sign.</summary>
    public static double Round(double value)
    {
        double below = Math.Floor(value);
        return Math.CopySign(value - below >= 0.5 ? below + 1 : below, value);
    }

    /// <summary>Zeros and NaN give themselves.</summary>
    public static double Sign(double value) => value > 0 ? 1 : value < 0 ? -1 : value;

    /// <summary>e to the power, less 1, with the rounding error cancelled near zero.</summary>
    public static double Expm1(double value)
    {
        double power = Math.Exp(value);
        return power == 1 ? value : Math.Abs(value) < 1 ? (power - 1) * value / Math.Log(power) : power - 1;
    }

    /// <summary>The logarithm of 1 more than the value, with the rounding error cancelled near zero.</summary>
    public static double Log1p(double value)
    {
        double sum = 1 + value;
        return sum == 1 ? value : sum - 1 == value || value > 1 ? Math.Log(sum) : Math.Log(sum) * value / (sum - 1);
    }

    /// <summary>Whether they are equal, or finite and within either tolerance.</summary>
    public static bool Near(double left, double right, double relative, double absolute)
    {
        double margin = Math.Max(relative * Math.Max(Math.Abs(left), Math.Abs(right)), absolute);
        return Equal(left, right)
            || (double.IsFinite(left) && double.IsFinite(right) && Math.Abs(left - right) <= margin);
    }

    /// <summary>Truncates, and bubbles if the result does not fit.</summary>
    public static int ToInt32(double value) =>
        value is > -2147483649.0 and < 2147483648.0 ? (int)value : Core.Bubble<int>();

    /// <summary>Truncates, and bubbles beyond 2^53 - 1 either way.</summary>
    public static long ToInt64(double value) => Math.Abs(value) <= Ints.MaxSafe ? (long)value : Core.Bubble<long>();

    /// <summary>Truncates and saturates. NaN gives 0.</summary>
    public static int ToInt32Unsafe(double value) => double.IsNaN(value) ? 0 : int.CreateSaturating(value);

    /// <summary>Truncates and saturates. NaN gives 0.</summary>
    public static long ToInt64Unsafe(double value) => double.IsNaN(value) ? 0 : long.CreateSaturating(value);

    /// <summary>The fewest digits that read back exactly: plain from 0.001 to below 1.0e+7.</summary>
    public static string ToText(this double value)
    {
        string text = value.ToString("R", CultureInfo.InvariantCulture);
        if (!double.IsFinite(value))
        {
            return text;
        }
        if (Math.Abs(value) is 0 or (>= 1e-3 and < 1e7))
        {
            return text.Contains('.', StringComparison.Ordinal) ? text : text + ".0";
        }
        string[] parts = text.TrimStart('-').Split('E');
        int point = parts[0].IndexOf('.', StringComparison.Ordinal);
        string padded = point < 0 ? parts[0] : parts[0].Remove(point, 1);
        string digits = padded.TrimStart('0');
        int exponent = (point < 0 ? padded.Length : point) - 1 - (padded.Length - digits.Length)
            + (parts.Length == 1 ? 0 : int.Parse(parts[1], CultureInfo.InvariantCulture));
        string sign = value < 0 ? "-" : "", fraction = digits[1..].TrimEnd('0').PadRight(1, '0');
        return $"{sign}{digits[0]}.{fraction}e{(exponent < 0 ? "" : "+")}{exponent.ToText()}";
    }

    private static long Rank(double value)
    {
        long bits = BitConverter.DoubleToInt64Bits(value);
        return double.IsNaN(value) ? long.MaxValue : bits < 0 ? bits ^ long.MaxValue : bits;
    }
}
