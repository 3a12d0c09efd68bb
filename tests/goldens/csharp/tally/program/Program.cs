namespace Tally.Support;

using TemperLang.Core;

internal static class Program
{
    private static int Main(string[] args) => Runner.Run(
        [
            typeof(global::Tally.TallyGlobal),
        ]);
}
