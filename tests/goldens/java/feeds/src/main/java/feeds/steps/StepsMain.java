package feeds.steps;

import temper.core.Core;

public final class StepsMain {
    private StepsMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(StepsGlobal.class);
    }
}
