namespace Shapes.Support;

using TemperLang.Core;

internal static class Program
{
    private static int Main(string[] args) => Runner.Run(
        [
            typeof(global::Shapes.ShapesGlobal),
        ]);
}
