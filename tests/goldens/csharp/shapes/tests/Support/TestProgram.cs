namespace Shapes.Support;

using TemperLang.Core;

internal static class TestProgram
{
    private static int Main(string[] args) => Runner.Test(
        [
            typeof(global::Shapes.ShapesGlobal),
            typeof(global::Shapes.ShapesTests),
        ],
        [
            new(
                "Shapes.ShapesTests.TestASizeThatCannotBeReadHasNoArea",
                global::Shapes.ShapesTests.TestASizeThatCannotBeReadHasNoArea),
        ],
        args.Length == 0 ? null : args[0]);
}
