package temper.core;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** As {@code Objects} compares, hashes and prints, but a {@code byte[]} counts by its bytes, even in a collection. */
public final class Contents {
    private Contents() {}

    public static boolean equal(Object left, Object right) {
        if (left instanceof byte[] first && right instanceof byte[] second) {
            return Arrays.equals(first, second);
        } else if (left instanceof List<?> first && right instanceof List<?> second) {
            Iterator<?> others = second.iterator();
            return first.size() == second.size() && first.stream().allMatch(item -> equal(item, others.next()));
        } else if (left instanceof Map<?, ?> first && right instanceof Map<?, ?> second) {
            return first.keySet().equals(second.keySet())
                    && first.keySet().stream().allMatch(key -> equal(first.get(key), second.get(key)));
        } else if (left instanceof Map.Entry<?, ?> first && right instanceof Map.Entry<?, ?> second) {
            return equal(first.getKey(), second.getKey()) && equal(first.getValue(), second.getValue());
        }
        return Objects.equals(left, right);
    }

    public static int hash(Object... values) {
        int hash = 1;
        for (Object value : values) {
            hash = 31 * hash + hashOf(value);
        }
        return hash;
    }

    private static int hashOf(Object value) {
        if (value instanceof byte[] bytes) {
            return Arrays.hashCode(bytes);
        } else if (value instanceof List<?> items) {
            return hash(items.toArray());
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream().mapToInt(Contents::hashOf).sum();
        } else if (value instanceof Map.Entry<?, ?> pair) {
            return hash(pair.getKey(), pair.getValue());
        }
        return Objects.hashCode(value);
    }

    static String text(Object value) {
        if (value instanceof byte[] bytes) {
            return Arrays.toString(bytes);
        } else if (value instanceof List<?> items) {
            return items.stream().map(Contents::text).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream().map(Contents::text).collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Map.Entry<?, ?> pair) {
            return text(pair.getKey()) + "=" + text(pair.getValue());
        }
        return String.valueOf(value);
    }
}
