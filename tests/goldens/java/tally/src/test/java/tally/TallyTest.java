package tally;

import java.util.function.IntSupplier;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import temper.core.Core;
import temper.core.Lists;
import temper.std.testing.TestingGlobal;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public final class TallyTest {
    static {
        Core.initSimpleLogging();
        Core.run(TallyGlobal.class, TestingGlobal.class);
    }

    @Test
    @Order(1)
    void testABonusCountsTwice() {
        Core.test(() -> {
            return TestingGlobal.failureOf(
                test -> test.assert_(TallyGlobal.score(1, 2) == 5, () -> "the bonus was lost"));
        });
    }

    @Test
    @Order(2)
    void testACounterKeepsItsCount() {
        Core.test(() -> {
            return TestingGlobal.failureOf(test -> {
                IntSupplier next = TallyGlobal.counter(TallyGlobal.shareOrAll(6, 3));
                next.getAsInt();
                int actual = TallyGlobal.<Integer>firstOr(Lists.of(1, 5), 0, n -> n > 4);
                int expected = next.getAsInt() + 1;
                test.assert_(
                    actual == expected,
                    () -> "expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (" + expected
                        + ") not (" + actual + ")");
            });
        });
    }
}
