// Usage: generated|hand NAME SIZE ROUNDS
using System;
using System.Collections.Generic;
using System.Linq;
using Calls;

string[] names = [.. Enumerable.Range(0, 16).Select(k => $"flag{k}")];
List<int> values = [.. Enumerable.Range(0, 1000).Select(k => k * 7 % 1000)];
int size = int.Parse(args[2]);
for (int round = int.Parse(args[3]); round > 0; round--)
{
    Console.WriteLine(args[0] == "hand" ? Run<ByHand>(args[1]) : Run<Generated>(args[1]));
}

// .NET compiles a method anew for each struct, so the calls are direct.
int Run<TSide>(string name) where TSide : struct, ISide => name switch
{
    "numbers" => Numbers<TSide>(size),
    "strings" => Strings<TSide>(size, names),
    "list" => List<TSide>(size, values),
    _ => throw new ArgumentException($"There is no workload called {name}."),
};

static int Numbers<TSide>(int size) where TSide : struct, ISide
{
    int sum = 0;
    for (int i = 0; i < size; i++)
    {
        sum = (sum + TSide.Clamp(i % 1000, 100, 900)) % 1_000_003;
    }
    return sum;
}

static int Strings<TSide>(int size, string[] names) where TSide : struct, ISide
{
    int sum = 0;
    for (int i = 0; i < size; i++)
    {
        sum = (sum + TSide.Qualify("checkout", names[i % 16]).Length) % 1_000_003;
    }
    return sum;
}

static int List<TSide>(int size, List<int> values) where TSide : struct, ISide
{
    int sum = 0;
    for (int i = 0; i < size; i++)
    {
        sum = (sum + TSide.CountAbove(values, i % 1000)) % 1_000_003;
    }
    return sum;
}

internal interface ISide
{
    static abstract int Clamp(int value, int low, int high);

    static abstract string Qualify(string scope, string name);

    static abstract int CountAbove(List<int> values, int limit);
}

internal readonly struct Generated : ISide
{
    public static int Clamp(int value, int low, int high) => CallsGlobal.Clamp(value, low, high);

    public static string Qualify(string scope, string name) => CallsGlobal.Qualify(scope, name);

    public static int CountAbove(List<int> values, int limit) => CallsGlobal.CountAbove(values, limit);
}

internal readonly struct ByHand : ISide
{
    public static int Clamp(int value, int low, int high) => Hand.Clamp(value, low, high);

    public static string Qualify(string scope, string name) => Hand.Qualify(scope, name);

    public static int CountAbove(List<int> values, int limit) => Hand.CountAbove(values, limit);
}
