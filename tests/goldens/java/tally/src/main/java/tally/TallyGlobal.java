package tally;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import temper.core.Bubble;
import temper.core.Cell;
import temper.core.Console;
import temper.core.Lists;
import temper.core.Nullable;
import temper.core.Numbers;

public final class TallyGlobal {
    /** The score at which a game ends. */
    public static final int target = 21;
    /** How many rounds have been scored. */
    public static volatile int rounds = 0;
    static final List<String> titles = Lists.of("none", "one", "many");
    static volatile @Nullable Integer lastScore = null;

    static {
        Console.log(TallyGlobal.class, "playing to " + target);
    }

    private TallyGlobal() {}

    /**
     * Adds a round's points to a score.
     *
     * <p>A `bonus` counts twice, and the result is at most `limit`.
     */
    public static int score(int points, @Nullable Integer bonus, @Nullable Integer limit) {
        int bonus2 = bonus == null ? 0 : bonus;
        int limit2 = limit == null ? target : limit;
        synchronized (TallyGlobal.class) {
            rounds += 1;
        }
        int total = Math.min(points + twice(bonus2), limit2);
        lastScore = total;
        return total;
    }

    public static int score(int points, @Nullable Integer bonus) {
        return score(points, bonus, null);
    }

    public static int score(int points) {
        return score(points, null, null);
    }

    static int twice(int n) {
        return n * 2;
    }

    public static String title() {
        Integer lastScore2 = lastScore;
        return Lists.get(titles, Math.min(Math.max(lastScore2 == null ? 0 : lastScore2, 0), 2));
    }

    /** The first item that passes the test, or `fallback`. */
    public static <T> T firstOr(List<T> items, T fallback, Predicate<T> passes) {
        for (T item : items) {
            if (passes.test(item)) {
                return item;
            }
        }
        return fallback;
    }

    /** A function that gives a greater number at each call. */
    public static IntSupplier counter(int step) {
        Cell.OfInt count = new Cell.OfInt(0);
        return () -> {
            count.value = count.value + step;
            return count.value;
        };
    }

    /**
     * Fails unless the points divide evenly.
     *
     * @throws Bubble if it fails
     */
    public static int share(int points, int players) {
        IntPredicate divides = divisor -> divisor > 0 && (divisor != 0 ? points % divisor : 1) == 0;
        if (!divides.test(players)) {
            throw new Bubble("share failed");
        }
        return Numbers.divide(points, players);
    }

    public static int shareOrAll(int points, int players) {
        try {
            return share(points, players);
        } catch (Bubble bubble) {
            return points;
        }
    }
}
