package shapes;

import java.util.Set;
import temper.core.Core;
import temper.core.Description;

public final class Rectangle implements Shape {
    public final double width;
    public final double height;

    public Rectangle(double width, double height) {
        this.width = width;
        this.height = height;
    }

    public double getWidth() {
        return this.width;
    }

    public double getHeight() {
        return this.height;
    }

    @Override
    public double area() {
        return this.width * this.height;
    }

    @Override
    public String toString() {
        return Description.of(this, "width", width, "height", height);
    }

    /** Gives the constructor its arguments by name. */
    public static final class Builder {
        private final Set<String> $missing = Core.required("width", "height");
        private double width;
        private double height;

        public Builder width(double width) {
            this.width = width;
            $missing.remove("width");
            return this;
        }

        public Builder height(double height) {
            this.height = height;
            $missing.remove("height");
            return this;
        }

        public Rectangle build() {
            Core.checkComplete($missing);
            return new Rectangle(width, height);
        }
    }
}
