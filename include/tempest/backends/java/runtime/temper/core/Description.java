package temper.core;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.StringJoiner;

/** The text of an object whose class has no {@code toString} in Temper. */
public final class Description {
    private static final int DEEPEST = 32;
    /** The paths through a few objects that all hold each other are too many to list. */
    private static final int MOST_OBJECTS = 10_000;
    private static final ThreadLocal<Description> UNDER_WAY = ThreadLocal.withInitial(Description::new);

    private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());
    private int objects;

    private Description() {}

    /** As a record's. {@code properties} has each name and then its value. */
    public static String of(Object value, Object... properties) {
        return UNDER_WAY.get().describe(value, properties);
    }

    private String describe(Object value, Object[] properties) {
        String name = value.getClass().getSimpleName();
        if (enclosing.size() == DEEPEST || objects == MOST_OBJECTS || !enclosing.add(value)) {
            return name + "[...]";
        }
        objects++;
        try {
            StringJoiner text = new StringJoiner(", ", name + "[", "]");
            for (int index = 0; index < properties.length; index += 2) {
                text.add(properties[index] + "=" + Contents.text(properties[index + 1]));
            }
            return text.toString();
        } finally {
            enclosing.remove(value);
            if (enclosing.isEmpty()) {
                UNDER_WAY.remove();
            }
        }
    }
}
