package temper.core;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A list builder that holds its items unboxed, or a frozen copy of one. It cannot hold null. */
public abstract class ScalarList<T> extends AbstractList<T> implements RandomAccess {
    private static final int FIRST_CAPACITY = 16;

    int size;
    boolean isFrozen;

    private ScalarList() {}

    /** Checks nothing. */
    abstract void put(int index, T item);

    abstract Object array();

    abstract void resize(int capacity);

    /** An empty builder of the same class. */
    abstract ScalarList<T> blank();

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final T set(int index, T item) {
        requireBuilder();
        T old = get(index);
        put(index, item);
        return old;
    }

    @Override
    public final void add(int index, T item) {
        addAll(index, List.of(item));
    }

    @Override
    public final boolean addAll(Collection<? extends T> added) {
        return addAll(size, added);
    }

    @Override
    public final boolean addAll(int index, Collection<? extends T> added) {
        List<T> steady = List.copyOf(added);
        move(Objects.checkIndex(index, size + 1), index + steady.size());
        for (int at = 0; at < steady.size(); at++) {
            put(index + at, steady.get(at));
        }
        return !steady.isEmpty();
    }

    @Override
    public final T remove(int index) {
        T old = get(index);
        move(index + 1, index);
        return old;
    }

    @Override
    protected final void removeRange(int begin, int end) {
        move(end, begin);
    }

    final ScalarList<T> copy(int begin, int end, boolean freezes) {
        ScalarList<T> copy = blank();
        copy.resize(end - begin);
        System.arraycopy(array(), begin, copy.array(), 0, end - begin);
        copy.size = end - begin;
        copy.isFrozen = freezes;
        return copy;
    }

    /** Adds a place at the end, and gives its index. */
    final int extend(int capacity) {
        requireBuilder();
        if (size == capacity) {
            grow(size + 1);
        }
        return size++;
    }

    private void requireBuilder() {
        if (isFrozen) {
            throw new UnsupportedOperationException();
        }
    }

    private void grow(int capacity) {
        resize(Math.max(capacity, Math.max(FIRST_CAPACITY, size * 2)));
    }

    /** Moves the items from an index to the end, so that they start at another. */
    private void move(int from, int to) {
        requireBuilder();
        int count = size - from;
        if (to > from && to + count > Array.getLength(array())) {
            grow(to + count);
        }
        if (count != 0) {
            System.arraycopy(array(), from, array(), to, count);
        }
        size = to + count;
    }

    /** A builder of {@code int}s. */
    public static final class OfInt extends ScalarList<Integer> {
        int[] items = {};

        public OfInt() {}

        @Override
        public Integer get(int index) {
            return items[Objects.checkIndex(index, size)];
        }

        @Override
        public boolean add(Integer item) {
            int index = extend(items.length);
            items[index] = item;
            return true;
        }

        @Override
        void put(int index, Integer item) {
            items[index] = item;
        }

        @Override
        Object array() {
            return items;
        }

        @Override
        void resize(int capacity) {
            items = Arrays.copyOf(items, capacity);
        }

        @Override
        OfInt blank() {
            return new OfInt();
        }
    }

    /** A builder of {@code long}s. */
    public static final class OfLong extends ScalarList<Long> {
        long[] items = {};

        public OfLong() {}

        @Override
        public Long get(int index) {
            return items[Objects.checkIndex(index, size)];
        }

        @Override
        public boolean add(Long item) {
            int index = extend(items.length);
            items[index] = item;
            return true;
        }

        @Override
        void put(int index, Long item) {
            items[index] = item;
        }

        @Override
        Object array() {
            return items;
        }

        @Override
        void resize(int capacity) {
            items = Arrays.copyOf(items, capacity);
        }

        @Override
        OfLong blank() {
            return new OfLong();
        }
    }

    /** A builder of {@code double}s. */
    public static final class OfDouble extends ScalarList<Double> {
        double[] items = {};

        public OfDouble() {}

        @Override
        public Double get(int index) {
            return items[Objects.checkIndex(index, size)];
        }

        @Override
        public boolean add(Double item) {
            int index = extend(items.length);
            items[index] = item;
            return true;
        }

        @Override
        void put(int index, Double item) {
            items[index] = item;
        }

        @Override
        Object array() {
            return items;
        }

        @Override
        void resize(int capacity) {
            items = Arrays.copyOf(items, capacity);
        }

        @Override
        OfDouble blank() {
            return new OfDouble();
        }
    }

    /** A builder of {@code boolean}s. */
    public static final class OfBoolean extends ScalarList<Boolean> {
        boolean[] items = {};

        public OfBoolean() {}

        @Override
        public Boolean get(int index) {
            return items[Objects.checkIndex(index, size)];
        }

        @Override
        public boolean add(Boolean item) {
            int index = extend(items.length);
            items[index] = item;
            return true;
        }

        @Override
        void put(int index, Boolean item) {
            items[index] = item;
        }

        @Override
        Object array() {
            return items;
        }

        @Override
        void resize(int capacity) {
            items = Arrays.copyOf(items, capacity);
        }

        @Override
        OfBoolean blank() {
            return new OfBoolean();
        }
    }
}
