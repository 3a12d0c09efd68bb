package shapes;

import temper.core.Description;
import temper.core.Nullable;

/** Counts the shapes that it is shown. */
public final class Census {
    private int seen;

    public Census() {
        this.seen = 0;
    }

    public int getCount() {
        return this.seen;
    }

    public void add(Shape shape, @Nullable Double least) {
        double least2 = least == null ? 0.0 : least;
        if (Double.compare(shape.area(), least2) >= 0) {
            this.seen += 1;
        }
    }

    public void add(Shape shape) {
        add(shape, null);
    }

    @Override
    public String toString() {
        return Description.of(this, "count", getCount());
    }
}
