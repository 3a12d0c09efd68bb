//! Uses the packages as a Rust programmer would.

use std::future::Future;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake};
use std::thread::{self, Thread};

use depot::builders::ItemBuilder;
use depot::{Delivery, Item, Priced, PricedTrait, Shelf};

#[derive(Clone)]
struct Voucher;

impl PricedTrait for Voucher {
    fn clone_boxed(&self) -> Priced {
        Priced::new(self.clone())
    }

    fn cents(&self) -> i32 {
        -30
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    let waker = Arc::new(Unpark(thread::current())).into();
    let mut future = pin!(future);
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(value) => return value,
            Poll::Pending => thread::park(),
        }
    }
}

fn item(name: &str, cents: i32) -> Item {
    Item::new(name, cents, None::<&str>)
}

/// Nothing has called `init`, so these threads also race to run the top level.
fn threads_share_module_state() {
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Shelf::new().add(item("nail", 1), Some(20_000)));
        }
    });
    assert_eq!((depot::stocked(), orders::stocked_so_far()), (160_000, 160_000));
}

fn classes_and_builders() {
    let tea = item("tea", 250);
    assert_eq!((tea.name().as_str(), tea.cents(), tea.note()), ("tea", 250, None));
    assert_eq!(format!("{tea}"), "tea at 250");
    tea.clone().set_note(Some(Arc::new("green".to_owned())));
    assert_eq!(tea.note().unwrap().as_str(), "green");
    let required = ItemBuilder { name: tea.name(), cents: 80 };
    assert_eq!(required.clone().build().note(), None);
    assert_eq!(required.options().note("loose").build().note().unwrap().as_str(), "loose");
}

fn interfaces_casts_and_optional_arguments() {
    let goods = [Priced::new(item("tea", 250)), Priced::new(Voucher)];
    assert_eq!(goods[0].label().as_str(), "250 cents");
    assert_eq!(goods[1].label().as_str(), "-30 cents");
    assert_eq!((orders::total(&goods, None), orders::total(goods.to_vec(), Some(20))), (220, 200));
    assert_eq!(temper_core::cast::<Item>(goods[0].clone()).unwrap().cents(), 250);
    assert!(temper_core::cast::<Item>(&goods[1]).is_none());
    assert!(temper_core::is::<Voucher>(&goods[1]));
}

fn callbacks_nulls_lists_and_failures() {
    let shelf = Shelf::default();
    shelf.add(item("tea", 250), Some(2));
    shelf.add(item("salt", 80), None);
    let dear = shelf.names(|item| item.cents() > 100);
    assert_eq!(dear.iter().map(|name| name.as_str()).collect::<Vec<_>>(), ["tea", "tea"]);
    assert!(shelf.find(String::from("rice")).is_none());
    assert_eq!(orders::pick(shelf.clone(), dear).unwrap().len(), 2);
    assert!(orders::pick(shelf, [Arc::new("rice".to_owned())]).is_err());
    assert_eq!(orders::to_json(item("thé", 250)).unwrap().as_str(), r#"{"thé":250}"#);
}

fn promises() {
    let (kept, lost) = (Delivery::new(), Delivery::new());
    let receipts = [orders::receipt(kept.clone()), orders::receipt(lost.clone())];
    orders::init(None).unwrap().run_all_blocking();
    let courier = thread::spawn(move || {
        kept.arrive(item("tea", 250));
        lost.cancel();
    });
    assert_eq!(block_on(receipts[0].clone()).unwrap().as_str(), "250 cents");
    assert!(receipts[1].get().is_err());
    courier.join().unwrap();
}

fn host_code() {
    assert_eq!(hosted::echo("ab", None).as_str(), "abab");
    assert_eq!(hosted::echo("ab", Some(3)).as_str(), "ababab");
    assert_eq!((hosted::tally_of([1, 2]), hosted::Tally::new(5).total()), (103, 5));
}

fn main() {
    threads_share_module_state();
    classes_and_builders();
    interfaces_casts_and_optional_arguments();
    callbacks_nulls_lists_and_failures();
    promises();
    host_code();
}
