package tokens;

import java.util.ArrayList;
import java.util.List;
import temper.core.Description;
import temper.core.Nullable;

/** Holds items up to a limit, and drops the rest. */
public final class Tray<T> implements Holder<T> {
    private final List<T> items;
    private int room;
    /** What the tray is called. */
    public String label;

    public Tray(@Nullable Integer limit) {
        TokensGlobal.$start();
        int limit2 = limit == null ? 2 : limit;
        this.items = new ArrayList<>();
        this.room = limit2;
        this.label = "tray";
    }

    public Tray() {
        this(null);
    }

    public String getLabel() {
        return this.label;
    }

    public void setLabel(String value) {
        this.label = value;
    }

    @Override
    public int getSize() {
        return this.items.size();
    }

    /** The most items that the tray takes. It is never less than `size`. */
    public int getLimit() {
        return this.room;
    }

    public void setLimit(int wanted) {
        this.room = Math.max(wanted, getSize());
    }

    @Override
    public void put(T item) {
        if (hasRoom()) {
            this.items.add(item);
        }
    }

    private boolean hasRoom() {
        return getSize() < this.room;
    }

    @Override
    public String toString() {
        return Description.of(this, "label", label, "size", getSize(), "limit", getLimit());
    }
}
