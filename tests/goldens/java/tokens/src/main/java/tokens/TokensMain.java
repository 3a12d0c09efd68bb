package tokens;

import temper.core.Core;

public final class TokensMain {
    private TokensMain() {}

    public static void main(String[] arguments) {
        Core.initSimpleLogging();
        Core.run(TokensGlobal.class);
    }
}
