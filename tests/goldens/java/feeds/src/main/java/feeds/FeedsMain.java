package feeds;

import feeds.later.LaterGlobal;
import feeds.steps.StepsGlobal;
import temper.core.Core;

public final class FeedsMain {
    private FeedsMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(LaterGlobal.class, StepsGlobal.class, FeedsGlobal.class);
    }
}
