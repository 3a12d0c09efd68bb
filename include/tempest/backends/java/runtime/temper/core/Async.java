package temper.core;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Promises, and the queue of async blocks, which run one turn at a time, first in, first out.
 *
 * <p>A thread that waits for the queue runs it. If none does, a worker thread takes over.
 */
public final class Async {
    /** Held throughout each turn. It guards {@link #awaited}. */
    private static final Object TURN = new Object();
    /** Guards all else, and is told of each change. */
    private static final Deque<Generator<?>> READY = new ArrayDeque<>();
    /** A future runs its own callbacks last in, first out, so each gets just one, which owns its list. */
    private static final Map<CompletableFuture<?>, WeakReference<List<Generator<?>>>> PARKED = new WeakHashMap<>();

    private static CompletableFuture<?> awaited;
    private static int runners;
    private static int requests;

    private Async() {}

    /** Queues a block. */
    public static void start(Supplier<SafeGenerator<Optional<? super Object>>> block) {
        Cell<Generator<Optional<? super Object>>> started = new Cell<>();
        enqueue(List.of(Generator.of(() -> {
            if (started.value == null) {
                started.value = block.get();
            }
            return started.value.next();
        })));
    }

    /** Parks the running block at its next yield, until the promise settles. */
    public static void waitFor(CompletableFuture<?> promise) {
        awaited = promise;
    }

    /** Bubbles unless the promise was completed. */
    public static <T> T result(CompletableFuture<T> promise) {
        if (!promise.isDone() || promise.isCompletedExceptionally()) {
            throw new Bubble("broken promise");
        }
        return promise.join();
    }

    public static void breakPromise(CompletableFuture<?> promise) {
        promise.completeExceptionally(new Bubble("broken promise"));
    }

    /** Runs blocks until none is queued and no request is in flight. */
    public static void waitUntilSafeToExit() {
        runToEnd(() -> {});
    }

    /** Runs {@code first} as a turn, and then the queue. A failure abandons the blocks that are queued. */
    static void runToEnd(Runnable first) {
        synchronized (TURN) {
            countRunners(1);
            try {
                first.run();
                while (awaitWork()) {
                    step();
                }
            } catch (RuntimeException | Error failure) {
                synchronized (READY) {
                    READY.clear();
                }
                throw failure;
            } finally {
                countRunners(-1);
            }
        }
    }

    static void countRequests(int change) {
        synchronized (READY) {
            requests += change;
            READY.notifyAll();
        }
    }

    private static void countRunners(int change) {
        synchronized (READY) {
            runners += change;
            if (runners == 0 && !READY.isEmpty()) {
                runners = 1;
                Thread worker = new Thread(Async::work, "temper-async");
                worker.setDaemon(false);
                worker.start();
            }
        }
    }

    private static void enqueue(List<Generator<?>> blocks) {
        synchronized (READY) {
            READY.addAll(blocks);
            READY.notifyAll();
            countRunners(0);
        }
    }

    private static boolean awaitWork() {
        synchronized (READY) {
            try {
                while (READY.isEmpty() && requests > 0) {
                    READY.wait();
                }
            } catch (InterruptedException cause) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(cause);
            }
            return !READY.isEmpty();
        }
    }

    private static void work() {
        try {
            boolean hasStepped = true;
            while (hasStepped) {
                synchronized (TURN) {
                    hasStepped = step();
                }
            }
        } finally {
            countRunners(-1);
        }
    }

    /** Gives false if no block is queued. */
    private static boolean step() {
        Generator<?> block;
        synchronized (READY) {
            block = READY.poll();
        }
        if (block == null) {
            return false;
        }
        awaited = null;
        if (block.next() instanceof ValueResult) {
            park(block, awaited);
        }
        awaited = null;
        return true;
    }

    private static void park(Generator<?> block, CompletableFuture<?> promise) {
        synchronized (READY) {
            if (promise == null || promise.isDone()) {
                READY.add(block);
            } else if (PARKED.containsKey(promise)) {
                PARKED.get(promise).get().add(block);
            } else {
                List<Generator<?>> waiters = new ArrayList<>(List.of(block));
                PARKED.put(promise, new WeakReference<>(waiters));
                promise.whenComplete((value, failure) -> {
                    synchronized (READY) {
                        PARKED.remove(promise);
                        enqueue(waiters);
                    }
                });
            }
        }
    }
}
