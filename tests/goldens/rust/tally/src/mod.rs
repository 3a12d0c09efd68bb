use std::sync::Arc;
use temper_core::{
    function, int32, list, literal, Constant, Error, Global, GlobalScalar, List, Result, ScalarCell,
    ToList, Value,
};
use temper_core::function::{Fn0, Fn1};
#[cfg(test)]
use temper_std::testing::Test;

const TARGET: i32 = 21;

static ROUNDS: GlobalScalar<i32> = GlobalScalar::new(&crate::support::INIT);

static TITLES: Constant<List<Arc<String>>> = Constant::new(&crate::support::INIT);

static LAST_SCORE: Global<Option<i32>> = Global::new(&crate::support::INIT);

/// Adds a round's points to a score.
///
/// A `bonus` counts twice, and the result is at most `limit`.
pub fn score(points: i32, bonus: Option<i32>, limit: Option<i32>) -> i32 {
    crate::support::INIT.ensure();
    let bonus = bonus.unwrap_or(0);
    let limit = limit.unwrap_or(TARGET);
    ROUNDS.update(|old_value| old_value.wrapping_add(1));
    let total = i32::min(points.wrapping_add(twice(bonus)), limit);
    LAST_SCORE.set(Some(total));
    total
}

pub(crate) fn twice(n: i32) -> i32 {
    n.wrapping_mul(2)
}

pub fn title() -> Arc<String> {
    list::at(TITLES.get(), i32::min(i32::max(LAST_SCORE.get().unwrap_or(0), 0), 2)).clone()
}

/// The first item that passes the test, or `fallback`.
pub fn first_or<T: Value>(
    items: impl ToList<T>,
    fallback: T,
    passes: impl Fn(T) -> bool + Send + Sync + 'static,
) -> T {
    first_or_with_temper_fns::<T>(items, fallback, function::fn1(passes))
}

#[doc(hidden)]
pub fn first_or_with_temper_fns<T: Value>(
    items: impl ToList<T>,
    fallback: T,
    passes: Fn1<T, bool>,
) -> T {
    let items = items.as_items();
    crate::support::INIT.ensure();
    for item in items.iter() {
        if passes(item.clone()) {
            return item.clone();
        }
    }
    fallback
}

/// A function that gives a greater number at each call.
pub fn counter(step: i32) -> Fn0<i32> {
    let count = ScalarCell::new(0_i32);
    {
        let count = count.clone();
        function::fn0(move || -> i32 {
            count.set(count.get().wrapping_add(step));
            count.get()
        })
    }
}

/// Fails unless the points divide evenly.
///
/// # Errors
///
/// `Err` if it fails
pub fn share(points: i32, players: i32) -> Result<i32> {
    crate::support::INIT.ensure();
    let divides = function::fn1(move |divisor: i32| -> bool {
        divisor > 0 && int32::rem(points, divisor).unwrap_or(1) == 0
    });
    if !divides(players) {
        return Err(Error::new());
    }
    int32::div(points, players)
}

pub fn share_or_all(points: i32, players: i32) -> i32 {
    crate::support::INIT.ensure();
    share(points, players).unwrap_or(points)
}

/// The score at which a game ends.
pub fn target() -> i32 {
    crate::support::INIT.ensure();
    TARGET
}

/// How many rounds have been scored.
pub fn rounds() -> i32 {
    ROUNDS.get()
}

pub(crate) fn run_top_level() {
    ROUNDS.set(0);
    TITLES.set(List::new(vec![literal!("none"), literal!("one"), literal!("many")]));
    LAST_SCORE.set(None);
    temper_core::log(&format!("playing to {TARGET}"));
}

#[cfg(test)]
pub(crate) fn test_a_bonus_counts_twice() {
    temper_core::run_test(crate::init, || {
        temper_std::testing::failure_of(|test: Test| -> Result<()> {
            test.assert(score(1, Some(2), None) == 5, || literal!("the bonus was lost"));
            Ok(())
        })
    });
}

#[cfg(test)]
pub(crate) fn test_a_counter_keeps_its_count() {
    temper_core::run_test(crate::init, || {
        temper_std::testing::failure_of(|test: Test| -> Result<()> {
            let next = counter(share_or_all(6, 3));
            next();
            let actual = first_or(List::<i32>::new(vec![1, 5]), 0, |n: i32| n > 4);
            let expected = next().wrapping_add(1);
            test.assert(
                actual == expected,
                move || Arc::new(format!(
                    "expected firstOr([1, 5], 0) {{ (n): Boolean => n > 4 }} == ({expected}) not ({actual})",
                )),
            );
            Ok(())
        })
    });
}
