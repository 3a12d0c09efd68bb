package shapes;

import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import temper.core.Core;
import temper.core.Lists;
import temper.core.Numbers;
import temper.std.testing.TestingGlobal;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public final class ShapesTest {
    static {
        Core.initSimpleLogging();
        Core.run(ShapesGlobal.class, TestingGlobal.class);
    }

    @Test
    @Order(1)
    void testASizeThatCannotBeReadHasNoArea() {
        Core.test(() -> {
            return TestingGlobal.failureOf(test -> {
                List<Double> found = ShapesGlobal.areas(Lists.of("3x4", "wide"));
                double actual = Lists.getDouble(found, 0);
                test.assert_(
                    actual == 12.0,
                    () -> "expected found[0] == (" + Numbers.toString(12.0) + ") not ("
                        + Numbers.toString(actual) + ")");
                double actual2 = Lists.getDouble(found, 1);
                test.assert_(
                    Double.compare(actual2, 0.0) == 0,
                    () -> "expected found[1] == (" + Numbers.toString(0.0) + ") not ("
                        + Numbers.toString(actual2) + ")");
            });
        });
    }
}
