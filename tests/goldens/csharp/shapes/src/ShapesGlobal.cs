using System.Collections.Generic;
using TemperLang.Core;

namespace Shapes;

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
    public static Rectangle ParseRectangle(string text)
    {
        IReadOnlyList<string> sides = text.SplitBy("x");
        if (sides.Count != 2)
        {
            throw new BubbleException();
        }
        return new Rectangle(Parsing.ToFloat64(sides[0]), Parsing.ToFloat64(sides[1]));
    }

    public static IReadOnlyList<double> Areas(IReadOnlyList<string> sizes)
    {
        return sizes.Map<string, double>(size =>
        {
            try
            {
                return ParseRectangle(size).Area();
            }
            catch (BubbleException)
            {
                return 0.0;
            }
        });
    }
}
