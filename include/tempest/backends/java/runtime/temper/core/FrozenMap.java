package temper.core;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A map that never changes. Unlike those of {@code Map.of}, it keeps its order and may hold null. */
final class FrozenMap<K, V> extends AbstractMap<K, V> {
    final LinkedHashMap<K, V> entries;

    /** Nothing else may keep {@code entries}. */
    FrozenMap(LinkedHashMap<K, V> entries) {
        this.entries = entries;
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return entries.get(key);
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        return entries.getOrDefault(key, fallback);
    }

    @Override
    public V remove(Object key) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return Collections.unmodifiableMap(entries).entrySet();
    }
}
