namespace Shapes;

using System.Collections.Generic;
using TemperLang.Core;

public static class ShapesGlobal
{
    /// <summary>The first of the largest shapes, or null if there are none.</summary>
    public static IShape? Largest(IReadOnlyList<IShape> shapes)
    {
        IShape? best = null;
        double bestArea = -1.0;
        foreach (IShape shape in shapes.Items())
        {
            double area = shape.Area();
            if (Floats.Greater(area, bestArea))
            {
                best = shape;
                bestArea = area;
            }
        }
        return best;
    }

    /// <summary>Reads a size such as `3x4`.</summary>
    /// <exception cref="BubbleException">if it fails</exception>
    public static Rectangle ParseRectangle(string text) => ParseRectangleOrNull(text) ?? throw new BubbleException();

    /// <summary>Reads a size such as `3x4`.</summary>
    internal static Rectangle? ParseRectangleOrNull(string text)
    {
        IReadOnlyList<string> sides = text.SplitBy("x");
        if (sides.Count != 2)
        {
            return null;
        }
        string operand = sides[0];
        double value;
        if (Parsing.ToFloat64OrNull(operand) is { } found)
        {
            value = found;
        }
        else
        {
            return null;
        }
        string operand2 = sides[1];
        double value2;
        if (Parsing.ToFloat64OrNull(operand2) is { } found2)
        {
            value2 = found2;
        }
        else
        {
            return null;
        }
        return new Rectangle(value, value2);
    }

    public static IReadOnlyList<double> Areas(IReadOnlyList<string> sizes)
    {
        return sizes.Map<string, double>(size =>
        {
            Rectangle? result = ParseRectangleOrNull(size);
            if (result is null)
            {
                return 0.0;
            }
            return result.Area();
        });
    }
}
