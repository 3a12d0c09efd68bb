namespace Feeds.Support;

using TemperLang.Core;

internal static class Program
{
    private static int Main(string[] args) => Runner.Run(
        [
            typeof(global::Feeds.Later.LaterGlobal),
            typeof(global::Feeds.Steps.StepsGlobal),
            typeof(global::Feeds.FeedsGlobal),
        ]);
}
