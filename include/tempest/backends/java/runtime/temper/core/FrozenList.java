package temper.core;

import java.util.AbstractList;
import java.util.Collection;
import java.util.RandomAccess;

/** A list that never changes. Unlike those of {@code List.of}, it may hold null. */
final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
    final T[] items;

    FrozenList(Collection<T> items) {
        this(items.toArray());
    }

    /** Nothing else may keep {@code items}, each of which is a {@code T}. */
    FrozenList(Object[] items) {
        this.items = Core.cast(items);
    }

    @Override
    public T get(int index) {
        return items[index];
    }

    @Override
    public int size() {
        return items.length;
    }

    @Override
    public Object[] toArray() {
        return items.clone();
    }
}
