import depot.Delivery;
import depot.DepotGlobal;
import depot.Item;
import depot.Priced;
import depot.Shelf;
import hosted.HostedGlobal;
import hosted.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import orders.OrdersGlobal;
import temper.core.Bubble;

/** Uses the installed packages as a Java programmer would. */
public final class Client {
    private static final Item TEA = new Item("tea", 250);

    private Client() {}

    public static void main(String[] arguments) throws Exception {
        classes();
        interfacesAndOptionalArguments();
        callbacksNullsListsAndFailures();
        variablesAcrossThreads();
        promises();
        expect("{\"thé\":250}", OrdersGlobal.toJson(new Item("thé", 250)));
        expect(List.of("abab", "ababab"), List.of(HostedGlobal.echo("ab"), HostedGlobal.echo("ab", 3)));
        expect(List.of(103, 5), List.of(HostedGlobal.tallyOf(List.of(1, 2)), new Tally(5).total()));
        System.out.println("ok");
    }

    private static void classes() {
        Item tea = new Item.Builder().cents(250).name("tea").build();
        expect(Arrays.asList("tea", 250, null), Arrays.asList(tea.name, tea.getCents(), tea.getNote()));
        tea.setNote("green");
        expect("green tea at 250", tea.note + " " + tea);
        expectThrows(IllegalStateException.class, () -> new Item.Builder().name("tea").build());
    }

    private static void interfacesAndOptionalArguments() {
        Priced voucher = () -> -30;
        List<Priced> goods = List.of(TEA, voucher);
        expect(List.of("250 cents", "-30 cents"), goods.stream().map(Priced::label).toList());
        expect(220, OrdersGlobal.total(goods));
        expect(200, OrdersGlobal.total(goods, 20));
        expect(220, OrdersGlobal.total(goods, null));
    }

    private static void callbacksNullsListsAndFailures() {
        Shelf shelf = new Shelf();
        shelf.add(TEA, 2);
        shelf.add(new Item("salt", 80));
        expect(List.of("tea", "tea"), shelf.names(item -> item.cents > 100));
        expect(null, shelf.find("rice"));
        expect(List.of(TEA), OrdersGlobal.pick(shelf, List.of("tea")));
        expectThrows(Bubble.class, () -> OrdersGlobal.pick(shelf, List.of("tea", "rice")));
        expectThrows(UnsupportedOperationException.class, () -> shelf.names(item -> true).add("rice"));
    }

    private static void variablesAcrossThreads() throws InterruptedException {
        int before = DepotGlobal.stocked;
        List<Thread> threads = IntStream.range(0, 8).mapToObj(n -> new Thread(() -> new Shelf().add(TEA, 50_000))).toList();
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
        expect(before + 400_000, OrdersGlobal.stockedSoFar());
    }

    private static void promises() throws Exception {
        Delivery kept = new Delivery();
        Delivery lost = new Delivery();
        CompletableFuture<String> receipt = OrdersGlobal.receipt(kept);
        CompletableFuture<String> broken = OrdersGlobal.receipt(lost);
        kept.arrive(TEA);
        lost.cancel();
        expect("250 cents", receipt.get(30, TimeUnit.SECONDS));
        expect(true, broken.handle((label, failure) -> failure instanceof Bubble).get(30, TimeUnit.SECONDS));
    }

    private static void expect(Object wanted, Object found) {
        if (!Objects.equals(wanted, found)) {
            throw new AssertionError("expected " + wanted + ", not " + found);
        }
    }

    private static void expectThrows(Class<?> wanted, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException found) {
            expect(wanted, found.getClass());
            return;
        }
        throw new AssertionError("expected " + wanted);
    }
}
