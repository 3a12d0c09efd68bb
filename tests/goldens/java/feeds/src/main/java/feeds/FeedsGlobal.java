package feeds;

import feeds.later.LaterGlobal;
import feeds.later.Reading;
import feeds.steps.StepsGlobal;
import java.util.concurrent.CompletableFuture;
import temper.core.Async;
import temper.core.Core;
import temper.core.GeneratorResult;
import temper.core.ValueResult;

public final class FeedsGlobal {
    static {
        Core.load(LaterGlobal.class, StepsGlobal.class);
    }

    private FeedsGlobal() {}

    /** A reading of the first number of a countdown. */
    public static CompletableFuture<Reading> firstStep(int from) {
        CompletableFuture<Integer> amount = new CompletableFuture<>();
        GeneratorResult<Integer> step = StepsGlobal.countdown(from).next();
        if (step instanceof ValueResult<Integer> step2) {
            amount.complete(step2.value());
        } else {
            Async.breakPromise(amount);
        }
        return LaterGlobal.measure(amount, "steps");
    }
}
