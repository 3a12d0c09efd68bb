package tokens;

/** Something that holds items. */
public interface Holder<T> {
    int getSize();

    default boolean isEmpty() {
        TokensGlobal.$start();
        return getSize() == 0;
    }

    void put(T item);

    default void putBoth(T first, T second) {
        TokensGlobal.$start();
        put(first);
        put(second);
    }
}
