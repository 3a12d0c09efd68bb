package tally;

import temper.core.Core;

public final class TallyMain {
    private TallyMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(TallyGlobal.class);
    }
}
