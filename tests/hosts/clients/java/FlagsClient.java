import flags.Both;
import flags.Everyone;
import flags.Flag;
import flags.FlagsGlobal;
import flags.HasTrait;
import flags.Listener;
import flags.Percent;
import flags.Probe;
import flags.Registry;
import flags.Rule;
import flags.UnknownFlag;
import flags.User;
import flags.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import rollout.RolloutGlobal;
import rollout.Step;
import temper.core.Bubble;

/** Uses `flags` and `rollout` as a Java programmer would. */
final class FlagsClient {
    private static final User ADA = new User("ada", null, 0.75);

    private FlagsClient() {}

    public static void main(String[] arguments) {
        Checks.expect(1, new Probe().getSeen());
        sortsAndHashes();
        prints();
        matches();
        passesCollectionsAndClosures();
        keepsItsOwnCollections();
        handlesErrors();
        crossesLibraries();
        System.out.println("ok");
    }

    private static void sortsAndHashes() {
        List<Version> sorted = Stream.of(new Version(2, 0), new Version(1, 10), new Version(1, 2)).sorted().toList();
        Checks.expect("[1.2, 1.10, 2.0]", sorted.toString());
        Checks.expect(true, new HashSet<>(sorted).contains(new Version(1, 2, "-beta")));
        Checks.expect(false, new Version(1, 2).hashCode() == new Version(2, 1).hashCode());
        Checks.expect(false, ADA.equals("ada") || ADA.equals(null));
        Set<User> users = new HashSet<>(List.of(ADA, new User("ada", null, 0.75), new User("ada", "core", 0.75)));
        users.add(new User("bo", null, Double.NaN));
        users.add(new User("bo", null, Double.longBitsToDouble(0xfff8000000000001L)));
        Checks.expect(3, users.size());
        Map<Rule, String> labels = new HashMap<>(Map.of(new Both(new Everyone(), new Percent(5)), "few"));
        Checks.expect("few", labels.get(new Both(new Everyone(), new Percent(5))));
        Checks.expect(null, labels.get(new Both(new Everyone(), new Percent(6))));
    }

    private static void prints() {
        Checks.expect("User[name=ada, team=null, score=0.75, isHigh=true]", ADA.toString());
        Checks.expect(true, ADA.isHigh());
        Flag flag = new Flag("dark", new Percent(5), List.of("ui"));
        flag.setReplacement(flag);
        Checks.expect(
                "Flag[name=dark, rule=Percent[share=5], tags=[ui], owners={}, weight=1, replacement=Flag[...]]",
                flag.toString());
        for (int count = 0; count < 100_000; count++) {
            Flag next = new Flag("next", new Everyone());
            next.setReplacement(flag);
            flag = next;
        }
        Checks.expect(true, flag.toString().contains("Flag[...]"));
    }

    /** Java 17 has no `switch` on types, so this checks what a later Java exhausts one by. */
    private static void matches() {
        Checks.expect(
                List.of(Everyone.class, Percent.class, HasTrait.class, Both.class),
                List.of(Rule.class.getPermittedSubclasses()));
        Rule rule = new Both(new Everyone(), new Percent(5));
        Checks.expect(5, rule instanceof Both both && both.right instanceof Percent some ? some.share : 0);
    }

    private static void passesCollectionsAndClosures() {
        List<String> heard = new ArrayList<>();
        Listener listener = new Listener() {
            @Override
            public String getPrefix() {
                return "> ";
            }

            @Override
            public void heard(String message) {
                heard.add(message);
            }
        };
        Flag pro = new Flag("pro", new HasTrait("plan", "pro"));
        Registry registry = new Registry(List.of(pro, new Flag("all", new Everyone())), listener);
        Checks.expect(true, registry.isOn("pro", ADA, Map.of("plan", "pro")));
        Checks.expect(List.of("> pro true"), heard);
        Checks.expect(List.of("all"), registry.names(flag -> flag.rule instanceof Everyone));
        Checks.expect(6, FlagsGlobal.total(new LinkedList<>(List.of(1, 2, 3))));
        Checks.expect("a,b", FlagsGlobal.keysOf(new TreeMap<>(Map.of("b", "2", "a", "1"))));
    }

    private static void keepsItsOwnCollections() {
        List<String> tags = new ArrayList<>(List.of("ui"));
        Map<String, List<String>> owners = new HashMap<>(Map.of("web", tags));
        Flag flag = new Flag("dark", new Everyone(), Collections.unmodifiableList(tags));
        flag.setOwners(Collections.unmodifiableMap(owners));
        tags.add("late");
        owners.put("late", tags);
        Checks.expect(List.of("ui"), flag.getTags());
        Checks.expect(Map.of("web", List.of("ui")), flag.getOwners());
        Checks.thrown(UnsupportedOperationException.class, () -> flag.getTags().clear());
        Checks.thrown(UnsupportedOperationException.class, () -> flag.getOwners().values().clear());
        Checks.thrown(UnsupportedOperationException.class, () -> flag.getOwners().replaceAll((key, old) -> tags));

        Flag other = new Flag("light", new Everyone(), flag.getTags());
        other.setOwners(flag.getOwners());
        Checks.expect(true, other.getTags() == flag.getTags() && other.getOwners() == flag.getOwners());
    }

    private static void handlesErrors() {
        Registry empty = new Registry(List.of());
        UnknownFlag unknown = Checks.thrown(UnknownFlag.class, () -> empty.isOn("dark", ADA, Map.of()));
        Checks.expect("dark", unknown.getFlag());
        Checks.expect("unknown flag (flag: dark)", unknown.getMessage());
        Checks.thrown(Bubble.class, () -> FlagsGlobal.parseShare("many"));
        Checks.expect(7, FlagsGlobal.attempt(() -> FlagsGlobal.parseShare("many").share, 7));
        Checks.thrown(NumberFormatException.class, () -> FlagsGlobal.attempt(() -> Integer.parseInt("many"), 7));
    }

    private static void crossesLibraries() {
        Step step = RolloutGlobal.widen(new Flag("dark", new Everyone()), List.of(5, 20), FlagsGlobal.launchDay());
        Checks.expect(new Percent(25), step.getFlag().getRule());
        Checks.expect(LocalDate.of(2024, 2, 29), step.getDay());
        Checks.expect("{\"a\":[1]}", RolloutGlobal.compact(FlagsGlobal.settings("{ \"a\": [ 1 ] }")));
    }
}
