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

    /// <summary>Loads the modules in order, then finishes their async work. Gives the exit code.</summary>
    public static int Run(IReadOnlyList<Type> modules) => InProcess(modules, () => 0);

    /// <summary>Runs the program, then the tests. Writes JUnit XML if given a path. Gives the exit code.</summary>
    public static int Test(IReadOnlyList<Type> modules, IReadOnlyList<TestCase> tests, string? reportPath) =>
        InProcess(modules, () =>
        {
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

    private static int InProcess(IReadOnlyList<Type> modules, Func<int> finish)
    {
        int status = 1;
        void Body()
        {
            try
            {
                foreach (Type module in modules)
                {
                    Core.LoadInProgram(module);
                }
                Async.WaitUntilSafeToExit();
                status = finish();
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
