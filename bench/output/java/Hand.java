import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;

/** The workloads, written in Java. */
final class Hand {
    private Hand() {}

    static int hashing(int size) {
        int state = 88172645;
        int hash = 0x811C9DC5;
        for (int i = 0; i < size * 1000; i++) {
            state ^= state << 13;
            state ^= state >>> 17;
            state ^= state << 5;
            hash = (hash ^ (state & 255)) * 16777619;
            if (i % 7 == 0) {
                hash += i / 7;
            }
        }
        return hash;
    }

    static int floats(int size) {
        int checksum = 0;
        for (int ball = 0; ball < size; ball++) {
            double x = 0;
            double y = 1 + ball % 50 * 0.25;
            double vx = 3 + ball % 7;
            double vy = 0;
            for (int step = 0; step < 1000; step++) {
                double drag = 0.002 * Math.sqrt(vx * vx + vy * vy);
                vx -= drag * vx * 0.01;
                vy -= (9.81 + drag * vy) * 0.01;
                x += vx * 0.01;
                y += vy * 0.01;
                if (y < 0) {
                    y = -y;
                    vy = -vy * 0.9;
                }
                if (x > 10 || x < 0) {
                    vx = -vx;
                }
            }
            checksum = (checksum + (int) ((x + y + 1) * 1000)) % 1000003;
        }
        return checksum;
    }

    private static final class Account {
        int balance;
        int transfers;

        Account(int balance) {
            this.balance = balance;
        }

        boolean send(Account to, int amount) {
            if (balance < amount) {
                return false;
            }
            balance -= amount;
            to.balance += amount;
            transfers++;
            return true;
        }
    }

    static int objects(int size) {
        Account[] accounts = new Account[64];
        for (int i = 0; i < accounts.length; i++) {
            accounts[i] = new Account(500 + i);
        }
        int checksum = 0;
        int seed = 1;
        for (int i = 0; i < size * 1000; i++) {
            seed = seed * 75 % 65537;
            if (!accounts[seed & 63].send(accounts[(seed >> 6) & 63], seed & 127)) {
                checksum++;
            }
        }
        for (Account account : accounts) {
            checksum = (checksum * 31 + account.balance + account.transfers) % 1000003;
        }
        return checksum;
    }

    private interface Term {
        int evaluate(int x);
    }

    private record Constant(int value) implements Term {
        @Override
        public int evaluate(int x) {
            return value;
        }
    }

    private record Unknown() implements Term {
        @Override
        public int evaluate(int x) {
            return x;
        }
    }

    private record Sum(Term left, Term right) implements Term {
        @Override
        public int evaluate(int x) {
            return (left.evaluate(x) + right.evaluate(x)) & 0x7FFF;
        }
    }

    private record Product(Term left, Term right) implements Term {
        @Override
        public int evaluate(int x) {
            return (left.evaluate(x) * right.evaluate(x) + 1) & 0x7FFF;
        }
    }

    private static Term grow(int depth, int seed) {
        if (depth == 0) {
            return (seed & 2) == 0 ? new Unknown() : new Constant(seed);
        }
        Term left = grow(depth - 1, (seed * 5 + 1) & 1023);
        Term right = grow(depth - 1, (seed * 3 + 2) & 1023);
        return (seed & 1) == 0 ? new Sum(left, right) : new Product(left, right);
    }

    static int dispatch(int size) {
        int checksum = 0;
        for (int i = 0; i < size; i++) {
            Term term = grow(6, i & 1023);
            for (int x = 0; x < 8; x++) {
                checksum = (checksum + term.evaluate(x)) % 1000003;
            }
        }
        return checksum;
    }

    private static String escape(String text) {
        StringBuilder out = new StringBuilder();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '<' || c == '&') {
                out.append(text, start, i).append(c == '<' ? "&lt;" : "&amp;");
                start = i + 1;
            }
        }
        return out.append(text, start, text.length()).toString();
    }

    static int strings(int size) {
        int checksum = 0;
        for (int round = 0; round < size; round++) {
            StringBuilder page = new StringBuilder();
            for (int i = 0; i < 20; i++) {
                page.append("<li>café ").append(round + i).append(" & crème brûlée</li> ");
            }
            String escaped = escape(page.toString());
            int words = 0;
            for (int i = 0; i < escaped.length();) {
                int c = escaped.codePointAt(i);
                i += Character.charCount(c);
                if (c == ' ') {
                    words++;
                }
                checksum = (checksum * 31 + c) & 0xFFFFF;
            }
            checksum += words;
        }
        return checksum;
    }

    static int maps(int size) {
        String[] words = new String[1024];
        for (int i = 0; i < words.length; i++) {
            words[i] = "word" + i * 7;
        }
        Map<String, Integer> counts = new HashMap<>();
        Map<Integer, Integer> lastSeen = new HashMap<>();
        int checksum = 0;
        int seed = 1;
        for (int i = 0; i < size * 500; i++) {
            seed = seed * 75 % 65537;
            counts.merge(words[seed & 1023], 1, Integer::sum);
            Integer last = lastSeen.put(seed & 8191, i);
            checksum = (checksum + (last == null ? 0 : i - last)) % 1000003;
        }
        return checksum + counts.size() + counts.getOrDefault("word7", 0);
    }

    private record Entry(int score, int id) {}

    static int sorting(int size) {
        int checksum = 0;
        int seed = 1;
        for (int round = 0; round < size; round++) {
            List<Entry> entries = new ArrayList<>();
            for (int id = 0; id < 200; id++) {
                seed = seed * 75 % 65537;
                entries.add(new Entry(seed & 1023, id));
            }
            int floor = round & 127;
            int[] ids = entries.stream()
                .filter(entry -> entry.score >= floor)
                .sorted((a, b) -> b.score - a.score)
                .mapToInt(Entry::id)
                .toArray();
            for (int id : ids) {
                checksum = (checksum * 31 + id) % 1000003;
            }
        }
        return checksum;
    }

    private static OptionalInt parseNumber(String text, int begin) {
        if (begin >= text.length()) {
            return OptionalInt.empty();
        }
        int value = 0;
        for (int i = begin; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return OptionalInt.empty();
            }
            value = value * 10 + digit;
        }
        return OptionalInt.of(value);
    }

    private static OptionalInt parseSetting(String line) {
        int equals = line.indexOf('=');
        return equals < 0 ? OptionalInt.empty() : parseNumber(line, equals + 1);
    }

    static int parsing(int size) {
        List<String> lines =
            List.of("width=1280", "height=720", "depth", "rate=60", "gamma=2.2", "level=9", "name=", "seed=123456");
        int checksum = 0;
        for (int round = 0; round < size * 25; round++) {
            for (String line : lines) {
                checksum = (checksum + parseSetting(line).orElse(1)) % 1000003;
            }
        }
        return checksum;
    }

    private static final class Collatz implements PrimitiveIterator.OfInt {
        private int n;

        Collatz(int first) {
            n = first;
        }

        @Override
        public boolean hasNext() {
            return n != 1;
        }

        @Override
        public int nextInt() {
            int term = n;
            n = (n & 1) == 0 ? n >> 1 : 3 * n + 1;
            return term;
        }
    }

    private static final class Odd implements PrimitiveIterator.OfInt {
        private final PrimitiveIterator.OfInt source;
        private int ahead;
        private boolean isAhead;

        Odd(PrimitiveIterator.OfInt source) {
            this.source = source;
        }

        @Override
        public boolean hasNext() {
            while (!isAhead && source.hasNext()) {
                ahead = source.nextInt();
                isAhead = (ahead & 1) == 1;
            }
            return isAhead;
        }

        @Override
        public int nextInt() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            isAhead = false;
            return ahead;
        }
    }

    static int generators(int size) {
        int checksum = 0;
        for (int i = 0; i < size * 5; i++) {
            PrimitiveIterator.OfInt terms = new Odd(new Collatz(2 + i % 10000));
            while (terms.hasNext()) {
                checksum = (checksum + terms.nextInt()) % 1000003;
            }
        }
        return checksum;
    }

    static int regex(int size) {
        Pattern pattern = Pattern.compile("\\d+-\\d+-\\d+ (?:WARN|ERROR) \\w+");
        List<String> lines = List.of(
            "node-7 2024-03-15 INFO started in 35 ms",
            "node-7 2024-03-15 WARN disk is nearly full",
            "a line without any date in it at all",
            "node-12 2024-03-16 ERROR timeout after 30 s");
        int found = 0;
        for (int round = 0; round < size * 5; round++) {
            for (String line : lines) {
                if (pattern.matcher(line).find()) {
                    found++;
                }
            }
        }
        return found;
    }
}
