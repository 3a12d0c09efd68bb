package temper.core;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.RandomAccess;

/** A list that never changes. Unlike those of {@code List.of}, it may hold null. */
final class FrozenList<T> extends AbstractList<T> implements RandomAccess {
    private final ArrayList<T> items;

    /** Nothing else may keep {@code items}. */
    FrozenList(ArrayList<T> items) {
        this.items = items;
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public Object[] toArray() {
        return items.toArray();
    }
}
