using System.Linq;

namespace Hosted;

internal static class HostedConnected
{
    internal static string Echo(string text, int times) => string.Concat(Enumerable.Repeat(text, times));
}
