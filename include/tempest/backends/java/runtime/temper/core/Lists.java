package temper.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;

/** Lists, list builders, queues and bit vectors. A callback walks the contents as they were. */
public final class Lists {
    private Lists() {}

    @SafeVarargs
    public static <T> List<T> of(T... items) {
        ArrayList<T> copy = new ArrayList<>(items.length);
        for (T item : items) {
            copy.add(item);
        }
        return new FrozenList<>(copy);
    }

    public static <T> List<T> singleton(T item) {
        ArrayList<T> items = new ArrayList<>(1);
        items.add(item);
        return new FrozenList<>(items);
    }

    public static boolean isList(Object value) {
        return value instanceof List && !(value instanceof ArrayList);
    }

    private static int checked(int index, List<?> items) {
        if (index < 0 || index >= items.size()) {
            throw Core.outOfBounds(index, items.size());
        }
        return index;
    }

    private static int checkedGap(int index, List<?> items) {
        return index == items.size() ? index : checked(index, items);
    }

    private static int clamped(int index, int length) {
        return Math.max(0, Math.min(index, length));
    }

    public static <T> T get(List<T> items, int index) {
        return items.get(checked(index, items));
    }

    public static <T> T getOr(List<T> items, int index, T fallback) {
        return index >= 0 && index < items.size() ? items.get(index) : fallback;
    }

    public static <T> List<T> slice(List<T> items, int begin, int end) {
        int to = clamped(end, items.size());
        return toList(items.subList(clamped(begin, to), to));
    }

    public static <T> List<T> toList(List<T> items) {
        return items instanceof FrozenList ? items : new FrozenList<>(new ArrayList<>(items));
    }

    public static <T> List<T> toBuilder(List<T> items) {
        return new ArrayList<>(items);
    }

    public static <T, U> List<U> map(List<T> items, Function<T, U> transform) {
        ArrayList<U> results = new ArrayList<>(items.size());
        for (T item : toList(items)) {
            results.add(transform.apply(item));
        }
        return new FrozenList<>(results);
    }

    public static <T> List<T> filter(List<T> items, Predicate<T> wanted) {
        ArrayList<T> kept = new ArrayList<>();
        for (T item : toList(items)) {
            if (wanted.test(item)) {
                kept.add(item);
            }
        }
        return new FrozenList<>(kept);
    }

    public static <T> T reduce(List<T> items, BiFunction<T, T, T> combine) {
        return reduceFrom(items, get(items, 0), 1, combine);
    }

    public static <T, U> U reduceFrom(List<T> items, U initial, int start, BiFunction<U, T, U> combine) {
        List<T> steady = toList(items);
        U result = initial;
        for (int index = Math.max(start, 0); index < steady.size(); index++) {
            result = combine.apply(result, steady.get(index));
        }
        return result;
    }

    public static <T> String join(List<T> items, String separator, Function<T, String> describe) {
        return String.join(separator, map(items, describe));
    }

    /** A stable merge sort. {@code List.sort} would throw on an inconsistent order. */
    public static <T> List<T> sorted(List<T> items, ToIntBiFunction<T, T> order) {
        ArrayList<T> from = new ArrayList<>(items);
        ArrayList<T> to = new ArrayList<>(from);
        int size = from.size();
        for (int width = 1; width < size; width *= 2) {
            for (int start = 0; start < size; start += 2 * width) {
                int middle = Math.min(start + width, size);
                int end = Math.min(middle + width, size);
                for (int at = start, left = start, right = middle; at < end; at++) {
                    boolean takesLeft =
                        left < middle && (right == end || order.applyAsInt(from.get(left), from.get(right)) <= 0);
                    to.set(at, from.get(takesLeft ? left++ : right++));
                }
            }
            ArrayList<T> merged = to;
            to = from;
            from = merged;
        }
        return new FrozenList<>(from);
    }

    public static <T> void sort(List<T> builder, ToIntBiFunction<T, T> order) {
        List<T> sorted = sorted(builder, order);
        if (sorted.size() != builder.size()) {
            throw new AssertionError("list changed while sorting");
        }
        builder.clear();
        builder.addAll(sorted);
    }

    public static <T> void insert(List<T> builder, T item, int index) {
        builder.add(checkedGap(index, builder), item);
    }

    public static <T> void insertAll(List<T> builder, List<T> items, int index) {
        builder.addAll(checkedGap(index, builder), items);
    }

    public static <T> void set(List<T> builder, int index, T item) {
        builder.set(checked(index, builder), item);
    }

    public static <T> T removeLast(List<T> builder) {
        return builder.remove(checked(builder.size() - 1, builder));
    }

    /** Gives what it removes. */
    public static <T> List<T> splice(List<T> builder, int index, int count, List<T> items) {
        int begin = clamped(index, builder.size());
        int end = begin + clamped(count, builder.size() - begin);
        List<T> removed = slice(builder, begin, end);
        builder.addAll(end, items);
        builder.subList(begin, end).clear();
        return removed;
    }

    public static <T> T removeFirst(Deque<T> queue) {
        if (queue.isEmpty()) {
            throw Core.outOfBounds(0, 0);
        }
        return queue.removeFirst();
    }

    public static BitSet bits(int capacity) {
        return new BitSet(clamped(capacity, 1 << 20));
    }

    public static boolean getBit(BitSet bits, int index) {
        return index >= 0 && bits.get(index);
    }

    public static void setBit(BitSet bits, int index, boolean value) {
        if (index < 0) {
            throw Core.outOfBounds(index, 0);
        }
        bits.set(index, value);
    }
}
