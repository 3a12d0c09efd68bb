package temper.core;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.StringJoiner;

/** The text of an object whose class has no {@code toString} in Temper. */
public final class Description {
    private static final int DEEPEST = 32;
    private static final ThreadLocal<Set<Object>> UNDER_WAY =
            ThreadLocal.withInitial(() -> Collections.newSetFromMap(new IdentityHashMap<>()));

    private Description() {}

    /** As a record's. {@code properties} has each name and then its value. */
    public static String of(Object value, Object... properties) {
        String name = value.getClass().getSimpleName();
        Set<Object> outer = UNDER_WAY.get();
        if (outer.size() == DEEPEST || !outer.add(value)) {
            return name + "[...]";
        }
        try {
            StringJoiner text = new StringJoiner(", ", name + "[", "]");
            for (int index = 0; index < properties.length; index += 2) {
                text.add(properties[index] + "=" + properties[index + 1]);
            }
            return text.toString();
        } finally {
            outer.remove(value);
        }
    }
}
