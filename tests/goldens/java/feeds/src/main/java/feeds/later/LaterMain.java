package feeds.later;

import temper.core.Core;

public final class LaterMain {
    private LaterMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(LaterGlobal.class);
    }
}
