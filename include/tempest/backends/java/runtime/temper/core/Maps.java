package temper.core;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Pairs, and maps in insertion order. A callback walks the contents as they were. */
public final class Maps {
    private Maps() {}

    public static <K, V> Map.Entry<K, V> pair(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(key, value);
    }

    public static <K, V> Map<K, V> of(List<Map.Entry<K, V>> pairs) {
        LinkedHashMap<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<K, V> pair : pairs) {
            map.put(pair.getKey(), pair.getValue());
        }
        return new FrozenMap<>(map);
    }

    /** The same entries, without the views that keep host code from changing them. */
    private static <K, V> Map<K, V> contents(Map<K, V> map) {
        return map instanceof FrozenMap<K, V> frozen ? frozen.entries : map;
    }

    public static boolean isMap(Object value) {
        return value instanceof Map && !(value instanceof HashMap);
    }

    public static <K, V> V get(Map<K, V> map, K key) {
        V value = map.get(key);
        if (value == null && !map.containsKey(key)) {
            throw new Bubble("no such key");
        }
        return value;
    }

    public static <K, V> V remove(Map<K, V> builder, K key) {
        if (!builder.containsKey(key)) {
            throw new Bubble("no such key");
        }
        return builder.remove(key);
    }

    public static <K, V> List<K> keys(Map<K, V> map) {
        return new FrozenList<>(contents(map).keySet());
    }

    public static <T> List<T> items(Set<T> set) {
        return new FrozenList<>(set);
    }

    public static <K, V> List<V> values(Map<K, V> map) {
        return new FrozenList<>(contents(map).values());
    }

    public static <K, V> Map<K, V> toMap(Map<K, V> map) {
        return map instanceof FrozenMap ? map : new FrozenMap<>(new LinkedHashMap<>(map));
    }

    public static <K, V> Map<K, V> toBuilder(Map<K, V> map) {
        return new LinkedHashMap<>(contents(map));
    }

    public static <K, V> List<Map.Entry<K, V>> toList(Map<K, V> map) {
        ArrayList<Map.Entry<K, V>> pairs = new ArrayList<>(map.size());
        for (Map.Entry<K, V> entry : contents(map).entrySet()) {
            pairs.add(pair(entry.getKey(), entry.getValue()));
        }
        return new FrozenList<>(pairs);
    }

    public static <K, V, R> List<R> toListWith(Map<K, V> map, BiFunction<K, V, R> transform) {
        return Lists.map(toList(map), pair -> transform.apply(pair.getKey(), pair.getValue()));
    }

    public static <K, V> void forEach(Map<K, V> map, BiConsumer<K, V> action) {
        for (Map.Entry<K, V> pair : toList(map)) {
            action.accept(pair.getKey(), pair.getValue());
        }
    }
}
