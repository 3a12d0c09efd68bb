package tokens;

/** Something that holds items. */
public interface Holder<T> {
    int getSize();

    default boolean isIsEmpty() {
        return getSize() == 0;
    }

    void put(T item);

    default void putBoth(T first, T second) {
        put(first);
        put(second);
    }
}
