using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Xml;
using System.Xml.Linq;

namespace TemperLang.Core;

/// <summary>A test, whose body gives the text of its failure, or null.</summary>
public sealed record TestCase(string Name, Func<string?> Body);

/// <summary>Runs a library's top level or its tests, as a whole process.</summary>
public static class Runner
{
    private const int StackBytes = 512 << 20;

    [ThreadStatic]
    private static bool isHosted;

    /// <summary>Loads the modules in order, then finishes their async work. Gives the exit code.</summary>
    public static int Run(IReadOnlyList<Type> modules) => Run(() => Load(modules));

    /// <summary>The same, for modules that a function loads.</summary>
    public static int Run(Action load) => InProcess(load, () => 0);

    /// <summary>Runs the program, then the tests. Writes JUnit XML if given a path. Gives the exit code.</summary>
    public static int Test(IReadOnlyList<Type> modules, IReadOnlyList<TestCase> tests, string? reportPath) =>
        Test(() => Load(modules), tests, reportPath);

    /// <summary>The same, for modules that a function loads.</summary>
    public static int Test(Action load, IReadOnlyList<TestCase> tests, string? reportPath) =>
        InProcess(load, () =>
        {
            Processes.Arguments = Lists.Empty<string>();
            var results = tests.Select(test => (test.Name, Failure: FailureOf(test))).ToList();
            var failed = results.FindAll(result => result.Failure is not null);
            if (reportPath is null)
            {
                failed.ForEach(result => Complain($"Test failed: {result.Name} - {result.Failure}"));
                Console.WriteLine($"Tests passed: {results.Count - failed.Count} of {results.Count}");
            }
            else
            {
                Report(results, failed.Count).Save(reportPath);
            }
            return failed.Count == 0 ? 0 : 1;
        });

    private static void Load(IReadOnlyList<Type> modules)
    {
        foreach (Type module in modules)
        {
            Core.LoadInProgram(module);
        }
    }

    private static int InProcess(Action load, Func<int> finish) => Host(() =>
    {
        load();
        Async.WaitUntilSafeToExit();
        return finish();
    });

    /// <summary>Runs a program as one turn, on a deep stack, and reports what it throws.</summary>
    internal static int Host(Func<int> program)
    {
        if (isHosted)
        {
            return program();
        }
        int status = 1;
        void Body()
        {
            isHosted = true;
            try
            {
                status = program();
            }
            catch (Exception failure)
            {
                Async.Abandon();
                Complain(Cause(failure).ToString());
            }
        }
        Core.InitSimpleLogging();
        var thread = new Thread(() => Async.InTurn(Body), StackBytes);
        thread.Start();
        thread.Join();
        return status;
    }

    private static void Complain(string text)
    {
        using var errors = new StreamWriter(Console.OpenStandardError());
        errors.WriteLine(text);
    }

    private static Exception Cause(Exception failure) =>
        failure is TypeInitializationException { InnerException: Exception inner } ? Cause(inner) : failure;

    private static string? FailureOf(TestCase test)
    {
        try
        {
            string? failure = test.Body();
            Async.WaitUntilSafeToExit();
            return failure;
        }
        catch (Exception failure)
        {
            Async.Abandon();
            return Cause(failure).Message;
        }
    }

    private static XElement Report(List<(string Name, string? Failure)> results, int failures)
    {
        var cases = results.Select(result => new XElement(
            "testcase",
            new XAttribute("name", result.Name),
            result.Failure is null ? null : new XElement("failure", new XAttribute("message", XmlText(result.Failure)))));
        XAttribute[] about = [new("name", "tests"), new("tests", results.Count), new("failures", failures)];
        return new XElement("testsuites", new XElement("testsuite", about, cases));
    }

    private static string XmlText(string text) => string.Concat(text.EnumerateRunes().Select(rune =>
        !rune.IsBmp || XmlConvert.IsXmlChar((char)rune.Value) ? rune.ToString() : $"[0x{rune.Value.ToText(16)}]"));
}
