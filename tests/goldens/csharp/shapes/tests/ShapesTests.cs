namespace Shapes;

using System.Collections.Generic;
using TemperLang.Core;
using TestingGlobal = TemperLang.Std.Testing.TestingGlobal;

internal static class ShapesTests
{
    /// <summary>a size that cannot be read has no area</summary>
    internal static string? TestASizeThatCannotBeReadHasNoArea()
    {
        return TestingGlobal.FailureOf(test =>
        {
            IReadOnlyList<double> found = ShapesGlobal.Areas(Lists.Of<string>(["3x4", "wide"]));
            double actual = found[0];
            test.Assert(
                actual == 12.0,
                () => "expected found[0] == (" + (12.0).ToText() + ") not (" + actual.ToText() + ")");
            double actual2 = found[1];
            test.Assert(
                Floats.Equal(actual2, 0.0),
                () => "expected found[1] == (" + (0.0).ToText() + ") not (" + actual2.ToText() + ")");
        });
    }
}
