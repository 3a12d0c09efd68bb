package temper.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;

/** Lists, list builders, queues and bit vectors. A callback walks the contents as they were. */
public final class Lists {
    private static final int SHORT_RUN = 6;

    private Lists() {}

    @SafeVarargs
    public static <T> List<T> of(T... items) {
        Object[] copy = new Object[items.length];
        for (int index = 0; index < copy.length; index++) {
            copy[index] = items[index];
        }
        return new FrozenList<>(copy);
    }

    public static <T> List<T> singleton(T item) {
        return new FrozenList<>(new Object[] {item});
    }

    public static boolean isList(Object value) {
        return value instanceof List && !isBuilder(value);
    }

    public static boolean isBuilder(Object value) {
        return value instanceof ArrayList || value instanceof ScalarList<?> scalars && !scalars.isFrozen;
    }

    private static int checked(int index, int length) {
        if (index < 0 || index >= length) {
            throw Core.outOfBounds(index, length);
        }
        return index;
    }

    private static int checked(int index, List<?> items) {
        return checked(index, items.size());
    }

    private static int checkedGap(int index, List<?> items) {
        return index == items.size() ? index : checked(index, items);
    }

    private static int clamped(int index, int length) {
        return Math.max(0, Math.min(index, length));
    }

    // The JIT keeps one profile for all the callers of a method, so these test for the usual classes themselves.

    public static <T> T get(List<T> items, int index) {
        if (items instanceof FrozenList<T> frozen) {
            return frozen.items[checked(index, frozen.items.length)];
        }
        if (items instanceof ArrayList<T> builder) {
            return builder.get(checked(index, builder.size()));
        }
        return items.get(checked(index, items));
    }

    public static int getInt(List<Integer> items, int index) {
        return items instanceof ScalarList.OfInt own ? own.items[checked(index, own.size)] : get(items, index);
    }

    public static long getLong(List<Long> items, int index) {
        return items instanceof ScalarList.OfLong own ? own.items[checked(index, own.size)] : get(items, index);
    }

    public static double getDouble(List<Double> items, int index) {
        return items instanceof ScalarList.OfDouble own ? own.items[checked(index, own.size)] : get(items, index);
    }

    public static boolean getBoolean(List<Boolean> items, int index) {
        return items instanceof ScalarList.OfBoolean own ? own.items[checked(index, own.size)] : get(items, index);
    }

    public static <T> void set(List<T> builder, int index, T item) {
        builder.set(checked(index, builder), item);
    }

    public static void setInt(List<Integer> builder, int index, int item) {
        if (builder instanceof ScalarList.OfInt own && !own.isFrozen) {
            own.items[checked(index, own.size)] = item;
        } else {
            set(builder, index, item);
        }
    }

    public static void setLong(List<Long> builder, int index, long item) {
        if (builder instanceof ScalarList.OfLong own && !own.isFrozen) {
            own.items[checked(index, own.size)] = item;
        } else {
            set(builder, index, item);
        }
    }

    public static void setDouble(List<Double> builder, int index, double item) {
        if (builder instanceof ScalarList.OfDouble own && !own.isFrozen) {
            own.items[checked(index, own.size)] = item;
        } else {
            set(builder, index, item);
        }
    }

    public static void setBoolean(List<Boolean> builder, int index, boolean item) {
        if (builder instanceof ScalarList.OfBoolean own && !own.isFrozen) {
            own.items[checked(index, own.size)] = item;
        } else {
            set(builder, index, item);
        }
    }

    public static <T> T getOr(List<T> items, int index, T fallback) {
        return index >= 0 && index < items.size() ? items.get(index) : fallback;
    }

    public static <T> List<T> slice(List<T> items, int begin, int end) {
        int to = clamped(end, items.size());
        int from = clamped(begin, to);
        if (items instanceof ScalarList<T> scalars) {
            return scalars.copy(from, to, true);
        }
        return new FrozenList<>(items.subList(from, to));
    }

    public static <T> List<T> toList(List<T> items) {
        if (items instanceof ScalarList<T> scalars) {
            return scalars.isFrozen ? scalars : scalars.copy(0, scalars.size, true);
        }
        return items instanceof FrozenList ? items : new FrozenList<>(items);
    }

    public static <T> List<T> toBuilder(List<T> items) {
        return items instanceof ScalarList<T> scalars ? scalars.copy(0, scalars.size, false) : new ArrayList<>(items);
    }

    /** A fresh array of objects. */
    private static <T> T[] snapshot(List<T> items) {
        return Core.cast(items.toArray());
    }

    public static <T, U> List<U> map(List<T> items, Function<T, U> transform) {
        T[] given = snapshot(items);
        Object[] results = given;
        for (int index = 0; index < given.length; index++) {
            results[index] = transform.apply(given[index]);
        }
        return new FrozenList<>(results);
    }

    public static <T> List<T> filter(List<T> items, Predicate<T> wanted) {
        T[] kept = snapshot(items);
        int count = 0;
        for (T item : kept) {
            if (wanted.test(item)) {
                kept[count++] = item;
            }
        }
        return new FrozenList<>(Arrays.copyOf(kept, count));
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
        T[] sorted = snapshot(items);
        mergeSort(sorted.clone(), sorted, 0, sorted.length, order);
        return new FrozenList<>(sorted);
    }

    /** Both arrays start with the same items in the range. */
    private static <T> void mergeSort(T[] from, T[] to, int begin, int end, ToIntBiFunction<T, T> order) {
        if (end - begin <= SHORT_RUN) {
            insertionSort(to, begin, end, order);
            return;
        }
        int middle = (begin + end) >>> 1;
        mergeSort(to, from, begin, middle, order);
        mergeSort(to, from, middle, end, order);
        int left = begin;
        int right = middle;
        int at = begin;
        while (left < middle && right < end) {
            T first = from[left];
            T second = from[right];
            int takesLeft = order.applyAsInt(first, second) <= 0 ? 1 : 0;
            to[at++] = takesLeft != 0 ? first : second;
            left += takesLeft;
            right += 1 - takesLeft;
        }
        System.arraycopy(from, left < middle ? left : right, to, at, end - at);
    }

    private static <T> void insertionSort(T[] items, int begin, int end, ToIntBiFunction<T, T> order) {
        for (int next = begin + 1; next < end; next++) {
            T item = items[next];
            int at = next;
            for (; at > begin && order.applyAsInt(items[at - 1], item) > 0; at--) {
                items[at] = items[at - 1];
            }
            items[at] = item;
        }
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
