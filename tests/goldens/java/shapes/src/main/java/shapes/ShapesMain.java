package shapes;

import temper.core.Core;

public final class ShapesMain {
    private ShapesMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(ShapesGlobal.class);
    }
}
