package shapes;

import temper.core.Numbers;

/** A figure in the plane. */
public interface Shape {
    double area();

    default String describe() {
        return "a shape of area " + Numbers.toString(area());
    }
}
