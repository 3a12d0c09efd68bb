package feeds.later;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import temper.core.Async;
import temper.core.Bubble;
import temper.core.Core;
import temper.core.SafeGenerator;

public final class LaterGlobal {
    private LaterGlobal() {}

    /** Gives a reading once its amount is known, and breaks if that promise does. */
    public static CompletableFuture<Reading> measure(
        CompletableFuture<Integer> amount,
        String unit) {
        CompletableFuture<Reading> result = new CompletableFuture<>();
        Async.start(() -> {
            return new SafeGenerator<Optional<? super Object>>() {
                private int state = 0;

                @Override
                protected boolean step() {
                    while (true) {
                        switch (state) {
                            case 0 -> {
                                Async.waitFor(amount);
                                state = 1;
                                return give(Core.empty());
                            }
                            case 1 -> {
                                try {
                                    result.complete(new Reading(Async.result(amount), unit));
                                    return false;
                                } catch (Bubble bubble) {
                                    state = 2;
                                }
                            }
                            case 2 -> {
                                Async.breakPromise(result);
                                return false;
                            }
                            default -> {
                                return false;
                            }
                        }
                    }
                }
            };
        });
        return result;
    }
}
