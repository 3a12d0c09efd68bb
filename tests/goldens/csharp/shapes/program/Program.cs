using TemperLang.Core;

namespace Shapes.Support;

internal static class Program
{
    private static int Main(string[] args) => Runner.Run(
        [
            typeof(global::Shapes.ShapesGlobal),
        ]);
}
