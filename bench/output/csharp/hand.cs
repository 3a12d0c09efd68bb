using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;

/// <summary>The workloads, written in C#.</summary>
internal static class Hand
{
    public static int Hashing(int size)
    {
        uint state = 88172645, hash = 0x811C9DC5;
        for (int i = 0; i < size * 1000; i++)
        {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            hash = (hash ^ (state & 255)) * 16777619;
            if (i % 7 == 0) hash += (uint)(i / 7);
        }
        return (int)hash;
    }

    public static int Floats(int size)
    {
        int checksum = 0;
        for (int ball = 0; ball < size; ball++)
        {
            double x = 0, y = 1 + ball % 50 * 0.25, vx = 3 + ball % 7, vy = 0;
            for (int step = 0; step < 1000; step++)
            {
                double drag = 0.002 * Math.Sqrt(vx * vx + vy * vy);
                vx -= drag * vx * 0.01;
                vy -= (9.81 + drag * vy) * 0.01;
                x += vx * 0.01;
                y += vy * 0.01;
                if (y < 0)
                {
                    y = -y;
                    vy = -vy * 0.9;
                }
                if (x > 10 || x < 0) vx = -vx;
            }
            checksum = (checksum + (int)((x + y + 1) * 1000)) % 1000003;
        }
        return checksum;
    }

    private sealed class Account(int balance)
    {
        public int Balance { get; private set; } = balance;

        public int Transfers { get; private set; }

        public bool Send(Account to, int amount)
        {
            if (Balance < amount) return false;
            Balance -= amount;
            to.Balance += amount;
            Transfers++;
            return true;
        }
    }

    public static int Objects(int size)
    {
        Account[] accounts = Enumerable.Range(500, 64).Select(balance => new Account(balance)).ToArray();
        int checksum = 0, seed = 1;
        for (int i = 0; i < size * 1000; i++)
        {
            seed = seed * 75 % 65537;
            if (!accounts[seed & 63].Send(accounts[(seed >> 6) & 63], seed & 127)) checksum++;
        }
        foreach (Account account in accounts)
        {
            checksum = (checksum * 31 + account.Balance + account.Transfers) % 1000003;
        }
        return checksum;
    }

    private interface ITerm
    {
        int Evaluate(int x);
    }

    private sealed class Constant(int value) : ITerm
    {
        public int Evaluate(int x) => value;
    }

    private sealed class Unknown : ITerm
    {
        public int Evaluate(int x) => x;
    }

    private sealed class Sum(ITerm left, ITerm right) : ITerm
    {
        public int Evaluate(int x) => (left.Evaluate(x) + right.Evaluate(x)) & 0x7FFF;
    }

    private sealed class Product(ITerm left, ITerm right) : ITerm
    {
        public int Evaluate(int x) => (left.Evaluate(x) * right.Evaluate(x) + 1) & 0x7FFF;
    }

    private static ITerm Grow(int depth, int seed)
    {
        if (depth == 0) return (seed & 2) == 0 ? new Unknown() : new Constant(seed);
        ITerm left = Grow(depth - 1, (seed * 5 + 1) & 1023), right = Grow(depth - 1, (seed * 3 + 2) & 1023);
        return (seed & 1) == 0 ? new Sum(left, right) : new Product(left, right);
    }

    public static int Dispatch(int size)
    {
        int checksum = 0;
        for (int i = 0; i < size; i++)
        {
            ITerm term = Grow(6, i & 1023);
            for (int x = 0; x < 8; x++) checksum = (checksum + term.Evaluate(x)) % 1000003;
        }
        return checksum;
    }

    private static string Escape(string text)
    {
        var escaped = new StringBuilder();
        int start = 0;
        for (int i = 0; i < text.Length; i++)
        {
            if (text[i] is not ('<' or '&')) continue;
            escaped.Append(text, start, i - start).Append(text[i] == '<' ? "&lt;" : "&amp;");
            start = i + 1;
        }
        return escaped.Append(text, start, text.Length - start).ToString();
    }

    public static int Strings(int size)
    {
        int checksum = 0;
        for (int round = 0; round < size; round++)
        {
            var page = new StringBuilder();
            for (int i = 0; i < 20; i++) page.Append($"<li>café {round + i} & crème brûlée</li> ");
            int words = 0;
            foreach (Rune rune in Escape(page.ToString()).EnumerateRunes())
            {
                if (rune.Value == ' ') words++;
                checksum = (checksum * 31 + rune.Value) & 0xFFFFF;
            }
            checksum += words;
        }
        return checksum;
    }

    public static int Maps(int size)
    {
        string[] words = Enumerable.Range(0, 1024).Select(i => $"word{i * 7}").ToArray();
        var counts = new Dictionary<string, int>();
        var lastSeen = new Dictionary<int, int>();
        int checksum = 0, seed = 1;
        for (int i = 0; i < size * 500; i++)
        {
            seed = seed * 75 % 65537;
            string word = words[seed & 1023];
            counts[word] = counts.TryGetValue(word, out int count) ? count + 1 : 1;
            int key = seed & 8191;
            checksum = (checksum + i - (lastSeen.TryGetValue(key, out int last) ? last : i)) % 1000003;
            lastSeen[key] = i;
        }
        return checksum + counts.Count + counts.GetValueOrDefault("word7");
    }

    private sealed record Entry(int Score, int Id);

    public static int Sorting(int size)
    {
        int checksum = 0, seed = 1;
        for (int round = 0; round < size; round++)
        {
            var entries = new List<Entry>();
            for (int id = 0; id < 200; id++)
            {
                seed = seed * 75 % 65537;
                entries.Add(new Entry(seed & 1023, id));
            }
            int floor = round & 127;
            // List.Sort is not stable.
            var ids = entries.Where(entry => entry.Score >= floor).OrderByDescending(entry => entry.Score).Select(entry => entry.Id);
            foreach (int id in ids) checksum = (checksum * 31 + id) % 1000003;
        }
        return checksum;
    }

    private static bool TryParseNumber(ReadOnlySpan<char> text, out int value)
    {
        value = 0;
        foreach (char digit in text)
        {
            if (!char.IsAsciiDigit(digit)) return false;
            value = value * 10 + (digit - '0');
        }
        return !text.IsEmpty;
    }

    private static bool TryParseSetting(string line, out int value)
    {
        value = 0;
        int equals = line.IndexOf('=');
        return equals >= 0 && TryParseNumber(line.AsSpan(equals + 1), out value);
    }

    public static int Parsing(int size)
    {
        string[] lines = ["width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456"];
        int checksum = 0;
        for (int round = 0; round < size * 25; round++)
        {
            foreach (string line in lines) checksum = (checksum + (TryParseSetting(line, out int value) ? value : 1)) % 1000003;
        }
        return checksum;
    }

    private static IEnumerable<int> Collatz(int n)
    {
        for (; n != 1; n = (n & 1) == 0 ? n >> 1 : 3 * n + 1) yield return n;
    }

    private static IEnumerable<int> Odd(IEnumerable<int> source)
    {
        foreach (int item in source)
        {
            if ((item & 1) == 1) yield return item;
        }
    }

    public static int Generators(int size)
    {
        int checksum = 0;
        for (int i = 0; i < size * 5; i++)
        {
            foreach (int item in Odd(Collatz(2 + i % 10000))) checksum = (checksum + item) % 1000003;
        }
        return checksum;
    }

    public static int Json(int size)
    {
        var items = Enumerable.Range(0, 20).Select(i => $$"""{"id": {{i * 37}}, "name": "item\n{{i}}", "tags": [true, null, 1.5]}""");
        string text = $"[{string.Join(", ", items)}]";
        int checksum = 0;
        for (int round = 0; round < size; round++)
        {
            using JsonDocument document = JsonDocument.Parse(text);
            int total = 0;
            foreach (JsonElement item in document.RootElement.EnumerateArray()) total += item.GetProperty("id").GetInt32();
            checksum = (checksum + total) % 1000003;
        }
        return checksum;
    }

    public static int Regexes(int size)
    {
        var pattern = new Regex(@"\d+-\d+-\d+ (WARN|ERROR) \w+", RegexOptions.ECMAScript);
        string[] lines =
        [
            "node-7 2024-03-15 INFO started in 35 ms",
            "node-7 2024-03-15 WARN disk is nearly full",
            "a line without any date in it at all",
            "node-12 2024-03-16 ERROR timeout after 30 s",
        ];
        int found = 0;
        for (int round = 0; round < size * 5; round++)
        {
            foreach (string line in lines)
            {
                if (pattern.IsMatch(line)) found++;
            }
        }
        return found;
    }
}
