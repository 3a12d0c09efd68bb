import corners.Aged;
import corners.Circle;
import corners.CornersGlobal;
import corners.Count;
import corners.Crate;
import corners.Custom;
import corners.Early;
import corners.Keeper;
import corners.Level;
import corners.Name;
import corners.NoHarbour;
import corners.Odd;
import corners.Peer;
import corners.Rank;
import corners.Round;
import corners.Sack;
import corners.Shape;
import corners.Sized;
import corners.TideException;
import corners.Word;
import corners.journal.JournalGlobal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import main.Boxed;
import main.Packet;
import main.Reading;
import temper.core.Bubble;

/** Uses the unusual types of corners.temper and records.tmpl. */
final class CornersClient {
    private CornersClient() {}

    public static void main(String[] arguments) {
        new Early();
        Checks.expect(List.of("top level", "constructor"), JournalGlobal.log);
        Checks.expect("refuse failed", Checks.thrown(Bubble.class, () -> CornersGlobal.refuse("")).getMessage());
        orderings();
        equality();
        sealedTypes();
        collections();
        records();
        System.out.println("ok");
    }

    private static void orderings() {
        Checks.expect(1, Collections.min(List.of(new Rank(2), new Rank(1))).n);
        List<Sized> goods = List.of(new Crate(3), new Sack(1), () -> 2);
        Checks.expect(List.of(1, 2, 3), goods.stream().sorted().map(Sized::getSize).toList());
        Checks.expect("limit private", new Crate(1).compareTo(5) + " " + new Sack(1).secret());
        Checks.expect("a or b", new Word("a").compareTo(new Word("b")));
        Checks.expect(false, Comparable.class.isAssignableFrom(Aged.class));
    }

    private static void equality() {
        Checks.expect(1, new HashSet<>(List.of(new Crate(3), new Sack(3))).size());
        Checks.expect(new Count(1), new Count(1));
        Checks.expect(false, new Count(1).equals(new Name("one")));
        Checks.expect(false, new Level(1).equals(new Level(1)));
        Checks.expect(1, new HashSet<>(List.of(new Odd(1, 2, 3, true), new Odd(1, 2, 3, true))).size());
        Checks.expect(true, new Odd(1, 2, 3, true).isOn());
    }

    private static void sealedTypes() {
        Checks.expect(List.of(Round.class, Custom.class), List.of(Shape.class.getPermittedSubclasses()));
        Checks.expect(List.of(NoHarbour.class), List.of(TideException.class.getPermittedSubclasses()));
        Checks.expect(false, Custom.class.isSealed() || CornersGlobal.isCustom(new Circle()));
    }

    private static void collections() {
        List<Peer> peers = Stream.generate(Peer::new).limit(20).toList();
        peers.forEach(peer -> peer.setPeers(peers));
        Checks.expect(true, peers.get(0).toString().startsWith("Peer[peers=[Peer[...], Peer[peers=["));

        List<Integer> builder = CornersGlobal.scratch();
        Keeper keeper = new Keeper(builder);
        builder.add(2);
        Checks.expect(List.of(1), keeper.numbers);
        Checks.expect(null, new Keeper(null).numbers);
        Checks.expect(2, CornersGlobal.growOwn());
    }

    private static Packet packet(int last) {
        return new Packet(new byte[] {1}, List.of(new byte[] {2, (byte) last}), Double.NaN);
    }

    private static void records() {
        Checks.expect(2, new HashSet<>(List.of(packet(3), packet(3), packet(4))).size());
        Checks.expect("Packet[data=[1], parts=[[2, 3]], weight=NaN]", packet(3).toString());
        Checks.expect(new Boxed<>(new byte[] {1}), new Boxed<>(new byte[] {1}));
        List<Double> samples = new ArrayList<>(List.of(Double.NaN));
        Reading reading = new Reading(samples, 0.0);
        samples.clear();
        Checks.expect(new Reading(List.of(Double.NaN), 0.0), reading);
        Checks.expect(false, reading.equals(new Reading(List.of(Double.NaN), -0.0)));
    }
}
