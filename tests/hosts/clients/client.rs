//! Uses `flags`, `rollout` and `kinds` as a Rust programmer would.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::error::Error;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{mpsc, Arc};

use flags::temper_core::{self, Map, NONE};
use flags::temper_std::temporal::Date;
use flags::{Both, Everyone, Flag, HasTrait, Listener, ListenerTrait, Percent, Registry};
use flags::{Rule, RuleEnum, RuleTrait, UnknownFlag, User, Version};
use kinds::{Age, Barrel, Button, Crate, Fork, Leaf, Rank, Reading, SizedTrait, Span, Tree};

type Outcome = Result<(), Box<dyn Error>>;

fn version(major: i32, minor: i32) -> Version {
    Version::new(major, minor, NONE)
}

fn ada(score: f64) -> User {
    User::new("ada", Some("core"), score)
}

fn values_sort_and_hash() {
    let mut versions = vec![version(2, 0), version(1, 10), version(1, 2)];
    versions.sort();
    assert_eq!(versions, [version(1, 2), version(1, 10), version(2, 0)]);
    let beta = Version::new(1, 2, Some("-beta"));
    assert_eq!(
        BTreeSet::from([beta.clone(), version(1, 2), version(3, 0)]).len(),
        2
    );
    assert_eq!(HashSet::from([beta, version(1, 2), version(3, 0)]).len(), 2);

    let users = [0.0, -0.0, 0.0, f64::NAN, -f64::NAN].map(ada);
    assert_eq!(HashSet::from(users).len(), 3);
    let both = |share| Rule::new(Both::new(Percent::new(share), Everyone::new()));
    assert_eq!(
        HashSet::from([both(1), both(1), both(2), Everyone::new().into()]).len(),
        3
    );
    let readings = [Some(1.0), None, Some(1.0)].map(|value| Reading::new(value, "m"));
    assert_eq!(HashSet::from(readings).len(), 2);
}

fn unequal_values_hash_apart() {
    use std::hash::BuildHasher;
    let state = std::collections::hash_map::RandomState::new();
    assert_ne!(state.hash_one(version(1, 2)), state.hash_one(version(2, 1)));
    assert_ne!(state.hash_one(ada(0.25)), state.hash_one(ada(0.5)));
    assert_ne!(
        state.hash_one(Rule::new(Percent::new(1))),
        state.hash_one(Rule::new(Percent::new(2)))
    );
}

fn comparisons_of_other_kinds() {
    let mut ranks = [3, 1, 2].map(Rank::new);
    ranks.sort();
    assert_eq!(ranks, [1, 2, 3].map(Rank::new));
    assert_eq!(
        (ranks[0].cmp(Rank::new(2)), ranks[0].hash().as_str()),
        (-1, "#1")
    );
    assert!(Span::new(1) < Span::new(2));
    assert_eq!(Span::new(7).max(), 7);
    assert_eq!([30, 20].map(Age::new).into_iter().min(), Some(Age::new(20)));

    let mut goods: Vec<kinds::Sized> = vec![
        Crate::new(2).into(),
        Barrel::new(1).into(),
        Barrel::new(2).into(),
    ];
    goods.sort();
    assert_eq!(
        goods.iter().map(|each| each.size()).collect::<Vec<_>>(),
        [1, 2, 2]
    );
    assert_eq!(goods.into_iter().collect::<HashSet<_>>().len(), 2);
    assert_eq!(
        Crate::new(1).partial_cmp(&Crate::new(2)),
        Some(Ordering::Less)
    );
}

fn values_print() {
    assert_eq!(format!("{}", Rank::new(5)), "101");
    assert_eq!(format!("{:>4}", version(1, 2)), " 1.2");
    assert_eq!(
        format!("{:?}", ada(0.75)),
        r#"User { name: "ada", team: Some("core"), score: 0.75, is_high: true }"#
    );
    let flag = Flag::new("a", Percent::new(5), Some(["x"]));
    flag.set_owners(HashMap::from([("web", vec!["bo"]), ("app", vec![])]));
    flag.set_replacement(Some(flag.clone()));
    assert_eq!(
        format!("{flag:?}"),
        concat!(
            r#"Flag { name: "a", rule: Percent { share: 5 }, tags: ["x"], "#,
            r#"owners: {"app": [], "web": ["bo"]}, weight: 1, replacement: Some(Flag(...)) }"#
        )
    );
    flag.set_replacement(None);
    let chain = (0..100_000).fold(Rule::new(Everyone::new()), |rest, _| {
        Both::new(rest, Everyone::new()).into()
    });
    assert_eq!(format!("{chain:?}").matches("Both {").count(), 32);

    let tree = Tree::new(Fork::new(Leaf::new("a"), Leaf::new("b")));
    assert_eq!(
        format!("{tree:?}"),
        r#"Fork { left: Leaf { value: "a" }, right: Leaf { value: "b" } }"#
    );
    assert_eq!(
        format!("{:?}", kinds::button(|n| n)),
        r#"Button { label: "made", action: .., undo: .. }"#
    );
}

fn describe(rule: &Rule) -> String {
    match rule.as_enum() {
        RuleEnum::Everyone(_) => "everyone".to_owned(),
        RuleEnum::Percent(percent) => format!("{}%", percent.share()),
        RuleEnum::HasTrait(has) => format!("{}={}", has.key(), has.wanted()),
        RuleEnum::Both(both) => {
            format!("{} and {}", describe(&both.left()), describe(&both.right()))
        }
    }
}

fn collections_are_rusts_own() -> Outcome {
    let weights = vec![1, 2, 3];
    assert_eq!(
        (
            flags::total(&weights),
            flags::total(&weights[1..]),
            flags::total([])
        ),
        (6, 5, 0)
    );
    assert_eq!(flags::first(weights), 1);
    let unordered = HashMap::from([("c", "3"), ("a", "1"), ("d", "4"), ("b", "2")]);
    assert_eq!(*flags::keys_of(&unordered), "a,b,c,d");
    assert_eq!(
        *flags::keys_of(BTreeMap::from([("z".to_owned(), "1".to_owned())])),
        "z"
    );
    assert_eq!(*flags::keys_of([("b", "1"), ("a", "2")]), "b,a");
    assert_eq!(*flags::keys_of([]), "");
    assert_eq!(*flags::keys_of(Map::of([("k", "v")])), "k");

    let rule = Rule::new(HasTrait::new("a", "1"));
    assert!(rule.admits(ada(0.0), unordered));
    assert!(!RuleTrait::admits(&rule, ada(0.0), Map::of([])));

    assert_eq!(kinds::head(vec!["a"]), "a");
    assert_eq!(kinds::value_of(HashMap::from([("a", 1)]), "a")?, 1);
    assert_eq!(kinds::size_of(HashMap::from([(1, "a")])), 1);
    assert_eq!((kinds::length_of(["a", "b"]), kinds::length_of([])), (2, 0));
    assert_eq!(*kinds::cells(vec![vec![Some("a"), None], vec![]]), "a,-;");
    assert_eq!(*kinds::first_key([("a", 1)]), "a");
    Ok(())
}

fn a_slice_is_copied_only_to_be_kept() {
    static COPIES: AtomicUsize = AtomicUsize::new(0);
    struct Counted;
    impl Clone for Counted {
        fn clone(&self) -> Self {
            COPIES.fetch_add(1, Relaxed);
            Self
        }
    }
    let mut all = vec![Counted, Counted];
    assert_eq!((kinds::count(&all), COPIES.load(Relaxed)), (2, 0));
    let kept = kinds::keep(&all);
    all.clear();
    assert_eq!((kept.len(), COPIES.load(Relaxed)), (2, 2));
}

fn a_string_is_copied_only_by_the_branch_that_keeps_it() {
    struct Unkept;
    impl temper_core::ToArcString for Unkept {
        fn as_text(&self) -> &str {
            "b"
        }

        fn into_arc_string(self) -> Arc<String> {
            Arc::new("copied".to_owned())
        }
    }
    assert_eq!(*kinds::qualify("a", Unkept), "a.b");
    assert_eq!(*kinds::qualify("", Unkept), "copied");
}

struct Recorder(mpsc::SyncSender<String>);

impl ListenerTrait for Recorder {
    fn prefix(&self) -> Arc<String> {
        Arc::new("> ".to_owned())
    }

    fn heard(&self, message: Arc<String>) {
        self.0
            .send(message.to_string())
            .expect("the receiver is alive");
    }
}

struct Parcel(i32);

impl SizedTrait for Parcel {
    fn size(&self) -> i32 {
        self.0
    }
}

fn interfaces_closures_and_errors() -> Outcome {
    let rule = Both::new(HasTrait::new("plan", "pro"), Percent::new(100));
    let search = Flag::new("search", rule, Some(vec!["ui"]));
    assert_eq!(describe(&search.rule()), "plan=pro and 100%");
    let (sender, heard) = mpsc::sync_channel(8);
    let all = [search, Flag::new("dark", Everyone::new(), NONE)];
    let registry = Registry::new(all, Some(Listener::new(Recorder(sender))));
    assert!(registry.is_on("search", ada(0.0), HashMap::from([("plan", "pro")]))?);
    assert_eq!(heard.try_recv()?, "> search true");
    assert_eq!(
        registry.names(|flag| flag.tags().is_empty())[0].as_str(),
        "dark"
    );

    let missing: UnknownFlag = Registry::new([], None)
        .is_on("lost", ada(0.0), [])
        .unwrap_err();
    assert_eq!(*missing.flag(), "lost");
    assert!(format!("{missing:?}").starts_with(r#"UnknownFlag { flag: "lost", message: "#));
    assert!(Box::<dyn Error>::from(missing).is::<UnknownFlag>());
    assert_eq!(
        flags::attempt(|| Ok(flags::parse_share("x")?.share()), 7),
        7
    );
    assert!(std::panic::catch_unwind(|| flags::attempt(|| panic!("the host's own"), 7)).is_err());

    // A default method passes `this` on, and `Parcel` cannot be cloned.
    let collected = kinds::collected(Parcel(4));
    assert_eq!(
        (
            collected[0].size(),
            temper_core::is::<Parcel>(&collected[0])
        ),
        (4, true)
    );
    assert_eq!(
        (
            collected[0].scaled(|size| size.pow(2)),
            kinds::doubled(Parcel(4))
        ),
        (16, 8)
    );
    assert_eq!(Crate::new(2).scaled(|size| size.pow(3)), 8);
    assert_eq!(kinds::apply("abc", |text| text.len()), 3);
    assert_eq!(kinds::apply_twice(2, |n| n.pow(2)), 16);
    assert_eq!(Button::new("ok", |n| n + 1, None).press(), 2);
    Ok(())
}

fn libraries_share_their_types() -> Outcome {
    let flag = Flag::new("search", Everyone::new(), NONE);
    let step = rollout::widen(flag, [10, 15], flags::launch_day()?);
    assert_eq!(
        (describe(&step.flag().rule()), step.since()),
        ("25%".to_owned(), version(1, 0))
    );
    assert_eq!(step.day(), Date::new(2024, 2, 29)?);
    assert_eq!(
        *rollout::compact(flags::settings("[1, true]")?)?,
        "[1,true]"
    );
    assert_eq!(flags::Probe::new().seen(), 1);
    Ok(())
}

fn main() -> Outcome {
    kinds::announce();
    values_sort_and_hash();
    unequal_values_hash_apart();
    comparisons_of_other_kinds();
    values_print();
    collections_are_rusts_own()?;
    a_slice_is_copied_only_to_be_kept();
    a_string_is_copied_only_by_the_branch_that_keeps_it();
    interfaces_closures_and_errors()?;
    libraries_share_their_types()
}
