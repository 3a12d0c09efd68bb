package temper.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies the lists and maps that a library keeps, so that its caller's later changes do not reach them. */
public final class Owned {
    private Owned() {}

    /** Takes a list, a map or null. One that the runtime made, and that cannot change, needs no copy. */
    public static <T> T copy(T value) {
        return copy(value, 1);
    }

    /** The same, where lists and maps nest {@code depth} deep. */
    public static <T> T copy(T value, int depth) {
        return isFrozen(value) ? value : Core.cast(frozenCopy(value, depth));
    }

    private static boolean isFrozen(Object value) {
        return value instanceof FrozenList
                || value instanceof FrozenMap
                || value instanceof ScalarList<?> scalars && scalars.isFrozen
                || value == null;
    }

    private static Object frozenCopy(Object value, int depth) {
        if (value instanceof List<?> items) {
            Object[] copies = items.toArray(new Object[0]);
            for (int index = 0; depth > 1 && index < copies.length; index++) {
                copies[index] = copy(copies[index], depth - 1);
            }
            return new FrozenList<>(copies);
        }
        LinkedHashMap<Object, Object> copies = new LinkedHashMap<>((Map<?, ?>) value);
        if (depth > 1) {
            copies.replaceAll((key, item) -> copy(item, depth - 1));
        }
        return new FrozenMap<>(copies);
    }
}
