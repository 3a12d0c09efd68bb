package temper.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies the lists and maps that a library keeps, so that its caller's later changes do not reach them. */
public final class Owned {
    private Owned() {}

    /** Takes a list, a map or null, in which those nest {@code depth} deep. The runtime's own need no copy. */
    public static <T> T copy(T value, int depth) {
        if (value == null || depth == 0 || Lists.isList(value) && isOwn(value)) {
            return value;
        }
        if (value instanceof List<?> items) {
            Object[] copies = items.toArray(new Object[0]);
            for (int index = 0; depth > 1 && index < copies.length; index++) {
                copies[index] = copy(copies[index], depth - 1);
            }
            return Core.cast(new FrozenList<>(copies));
        }
        Map<Object, Object> copies = new LinkedHashMap<>();
        ((Map<?, ?>) value).forEach((key, item) -> copies.put(key, copy(item, depth - 1)));
        return Core.cast(Collections.unmodifiableMap(copies));
    }

    private static boolean isOwn(Object list) {
        return list instanceof FrozenList || list instanceof ScalarList;
    }
}
