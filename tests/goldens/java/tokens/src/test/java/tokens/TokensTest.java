package tokens;

import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import temper.core.Core;
import temper.std.testing.TestingGlobal;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public final class TokensTest {
    static {
        Core.initSimpleLogging();
        Core.run(TokensGlobal.class, TestingGlobal.class);
    }

    @Test
    @Order(1)
    void testAFullTrayDropsWhatItIsGiven() {
        Core.test(() -> {
            return TestingGlobal.failureOf(test -> {
                Tray<Token> tray = new Tray<>();
                tray.setLimit(1);
                tray.putBoth(new Digits(4), Sign.of(true));
                int actual = tray.getSize();
                test.assert_(
                    actual == 1,
                    () -> "expected tray.size == (" + 1 + ") not (" + actual + ")");
                String actual2 = TokensGlobal.spell(TokensGlobal.Sign$plus);
                test.assert_(
                    actual2.equals("+"),
                    () -> "expected spell(Sign.plus) == (+) not (" + actual2 + ")");
            });
        });
    }
}
