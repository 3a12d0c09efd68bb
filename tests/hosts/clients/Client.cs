// Uses `flags`, `rollout` and dotnet_corners.temper as a C# programmer would.
using System;
using System.Collections.Generic;
using System.Linq;
using Corners;
using Flags;
using Rollout;
using TemperLang.Core;
using TemperLang.Std.Json;
using Version = Flags.Version;

internal static class Client
{
    private static readonly User Ada = new("ada", null, 0.75);

    public static void Run()
    {
        TopLevelRunsFirst();
        Values();
        Rules();
        CallbacksAndErrors();
        KeptCollections();
        TwoLibraries();
        AwkwardNames();
        InheritedAndGenericOperators();
        Console.WriteLine("ok");
    }

    private static void TopLevelRunsFirst()
    {
        var recorder = new Recorder();
        Corners.Support.Logging.Init(recorder);
        _ = new Money(1);
        Expect("started", recorder.Lines.Single());
        Expect(1, new Probe().Seen);
    }

    private static void Values()
    {
        List<Version> versions = [new(2, 0), new(1, 10), new(1, 2, "b")];
        versions.Sort();
        Expect("1.2b 1.10 2.0", string.Join(' ', versions));
        Expect(true, versions[0] < versions[1] && versions[0] == new Version(1, 2) && versions[0] != null);
        Expect(1, new HashSet<Version> { new(1, 2, "a"), new(1, 2, "b") }.Count);
        Expect(2, new HashSet<User> { Ada, new("ada", null, 0.75), new("ada", "core", 0.75) }.Count);
        Expect("User { Name = \"ada\", Team = null, Score = 0.75, IsHigh = True }", $"{Ada}");
        Throws<ArgumentException>(() => ((IComparable)versions[0]).CompareTo("1.2"));

        var flag = new Flag("dark", new Everyone(), ["ui"]);
        flag.Replacement = flag;
        flag.Owners = new Dictionary<string, IReadOnlyList<string>> { ["web"] = ["ada"] };
        Expect(
            "Flag { Name = \"dark\", Rule = Everyone { }, Tags = [\"ui\"], Owners = [\"web\": [\"ada\"]], Weight = 1, "
                + "Replacement = Flag { ... } }",
            $"{flag}");
    }

    private static string Describe(IRule rule) => rule.Match(
        onEveryone: _ => "all",
        onPercent: percent => $"{percent.Share}%",
        onHasTrait: trait => trait.Key,
        onBoth: both => $"{Describe(both.Left)} and {Describe(both.Right)}");

    private static void Rules()
    {
        IRule rule = new Both(new Percent(5), new HasTrait("plan", "pro"));
        Expect("5% and plan", Describe(rule));
        HashSet<IRule> seen = [rule, new Everyone(), new Everyone()];
        Expect((2, true), (seen.Count, seen.Contains(new Both(new Percent(5), new HasTrait("plan", "pro")))));
    }

    private static void CallbacksAndErrors()
    {
        var recorder = new Recorder();
        var registry = new Registry([new("dark", new HasTrait("plan", "pro")), new("old", new Percent(0))], recorder);
        var traits = new Dictionary<string, string> { ["plan"] = "pro" };
        Expect(true, registry.IsOn("dark", Ada, traits));
        Expect("> dark true", recorder.Lines.Single());
        Expect("old", registry.Names(flag => flag.Rule is Percent).Single());
        Expect("new", Throws<UnknownFlag>(() => registry.IsOn("new", Ada, traits)).Flag);
        Expect(7, FlagsGlobal.Attempt(() => FlagsGlobal.ParseShare("many").Share, 7));
        Throws<FormatException>(() => FlagsGlobal.Attempt(() => throw new FormatException(), 7));
        int[] array = [1, 2];
        Expect((3, 3, 3), (FlagsGlobal.Total(array), FlagsGlobal.Total(array.ToList()), FlagsGlobal.Total([1, 2])));
    }

    private static void KeptCollections()
    {
        List<string> tags = ["ui"];
        var owners = new Dictionary<string, IReadOnlyList<string>> { ["web"] = tags };
        var flag = new Flag("dark", new Everyone(), tags) { Owners = owners };
        tags.Add("late");
        owners.Clear();
        Expect(("ui", "ui"), (flag.Tags.Single(), flag.Owners["web"].Single()));
        Expect(true, ReferenceEquals(flag.Tags, new Flag("light", new Everyone(), flag.Tags).Tags));

        int[] row = [1];
        var table = new Table([row, null]) { Last = row };
        IReadOnlyList<int> echoed = new PlainKeeper().Echo(row);
        IEnumerable<int> lazy = CornersGlobal.Each(row);
        row[0] = 2;
        Expect((1, 1, 1, 1), (table.Rows![0]![0], table.Last[0], echoed[0], lazy.Single()));
        Expect((null, null), (table.Rows[1], new Table(null).Rows));
    }

    private static void TwoLibraries()
    {
        Step step = RolloutGlobal.Widen(new Flag("dark", new Everyone()), [10, 15], FlagsGlobal.LaunchDay());
        Expect<IRule>(new Percent(25), step.Flag.Rule);
        Expect(new DateTime(2024, 2, 29), step.Day);
        IJsonSyntaxTree settings = FlagsGlobal.Settings("{ \"on\": [1] }");
        Expect("{\"on\":[1]}", RolloutGlobal.Compact(settings));
    }

    private static void AwkwardNames()
    {
        Money[] sums = [new(3), new(1), new(3)];
        Expect("1c 3c", string.Join(' ', sums.Distinct().Order()));
        Expect(2, new[] { new Named(2), new Named(1) }.Max()!.CompareTo);
        var error = new Renamed("first");
        ITitled titled = error;
        titled.Message = "second";
        Expect(("second", "second"), (error.Message, titled.Message));
    }

    private static void InheritedAndGenericOperators()
    {
        ISize[] sizes = [new Exact(4), new Small(), new Exact(1)];
        Expect("1 4", string.Join(' ', sizes.Distinct().Order().Select(size => size.Amount)));
        Expect(true, new Small() == new Exact(1) && new Small() < new Exact(2));
        Box<string>[] boxes = [new("b", 2), new(null, 1), new("c", 2)];
        Expect("Box { Item = null, Place = 1 }", $"{boxes.Min()}");
        Expect(2, boxes.ToHashSet().Count);
        Expect(4, new Just<int>(4).Match(just => just.Value, _ => 0));
        static Wide Make(double last) => new(1, 2, 3, 4, 5, 6, 7, new Money(8), last);
        Expect(3, new HashSet<Wide> { Make(double.NaN), Make(-double.NaN), Make(0.0), Make(-0.0) }.Count);
    }

    private static void Expect<T>(T wanted, T found)
    {
        if (!EqualityComparer<T>.Default.Equals(wanted, found))
        {
            throw new InvalidOperationException($"Expected {wanted}, not {found}.");
        }
    }

    private static T Throws<T>(Func<object> action)
        where T : Exception
    {
        try
        {
            throw new InvalidOperationException($"Expected {typeof(T)}, not {action()}.");
        }
        catch (T thrown)
        {
            return thrown;
        }
    }

    private sealed class Recorder : IListener, ILoggingConsoleFactory, ILoggingConsole
    {
        public List<string> Lines { get; } = [];

        public string Prefix { get; } = "> ";

        public void Heard(string message) => Lines.Add(message);

        public ILoggingConsole CreateConsole(string name) => this;

        public void Log(string message) => Lines.Add(message);
    }
}
