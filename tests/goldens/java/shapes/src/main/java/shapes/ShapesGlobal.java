package shapes;

import java.util.List;
import temper.core.Bubble;
import temper.core.Lists;
import temper.core.Nullable;
import temper.core.Numbers;
import temper.core.Strings;

public final class ShapesGlobal {
    private ShapesGlobal() {}

    /** The first of the largest shapes, or null if there are none. */
    public static @Nullable Shape largest(List<Shape> shapes) {
        Shape best = null;
        double bestArea = -1.0;
        for (Shape shape : shapes) {
            double area = shape.area();
            if (Double.compare(area, bestArea) > 0) {
                best = shape;
                bestArea = area;
            }
        }
        return best;
    }

    /**
     * Reads a size such as `3x4`.
     *
     * @throws Bubble if it fails
     */
    public static Rectangle parseRectangle(String text) {
        List<String> sides = Strings.split(text, "x");
        if (sides.size() != 2) {
            throw new Bubble("parseRectangle failed");
        }
        return new Rectangle(
            Numbers.parseDouble(Lists.get(sides, 0)),
            Numbers.parseDouble(Lists.get(sides, 1)));
    }

    public static List<Double> areas(List<String> sizes) {
        return Lists.map(sizes, size -> {
            try {
                return parseRectangle(size).area();
            } catch (Bubble bubble) {
                return 0.0;
            }
        });
    }
}
