// tempest:if async net
//! The queue of async blocks. They run one at a time, on whichever thread asks for them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::task::Waker;
use std::thread::{self, ThreadId};

use crate::function::Fn0;
use crate::locks::{lock, Finally};
use crate::SafeGenerator;

pub(crate) enum Block {
    Fresh(Fn0<SafeGenerator<()>>),
    Paused(SafeGenerator<()>),
}

/// Keeps a block until its promise settles.
pub(crate) type Parking = Box<dyn FnOnce(Block)>;

pub(crate) struct Turns {
    pub ready: VecDeque<Block>,
    /// How many promises background threads are yet to settle.
    pub in_flight: usize,
    /// Of the futures that wait, any of which can run the blocks that become ready.
    wakers: Vec<Waker>,
    /// The thread in a turn.
    runner: Option<ThreadId>,
}

static TURNS: Mutex<Turns> = Mutex::new(Turns {
    ready: VecDeque::new(),
    in_flight: 0,
    wakers: Vec::new(),
    runner: None,
});
static CHANGED: Condvar = Condvar::new();

thread_local! {
    /// Where the running block goes at its next yield.
    static PARKING: RefCell<Option<Parking>> = const { RefCell::new(None) };
}

/// Changes the queue, and tells all that wait on it or on a promise.
pub(crate) fn announce(change: impl FnOnce(&mut Turns)) {
    let wakers = {
        let mut turns = lock(&TURNS);
        change(&mut turns);
        std::mem::take(&mut turns.wakers)
    };
    CHANGED.notify_all();
    wakers.into_iter().for_each(Waker::wake);
}

pub(crate) fn park_next(parking: Parking) {
    PARKING.with(|next| next.replace(Some(parking)));
}

/// Queues an async block.
pub fn start_async(block: Fn0<SafeGenerator<()>>) {
    announce(|turns| turns.ready.push_back(Block::Fresh(block)));
}

fn take_turn(block: Block) {
    let generator = match block {
        Block::Fresh(start) => start(),
        Block::Paused(generator) => generator,
    };
    let outer = PARKING.with(RefCell::take);
    let is_done = generator.resume().is_done();
    match PARKING.with(|next| next.replace(outer)) {
        _ if is_done => {}
        Some(park) => park(Block::Paused(generator)),
        None => announce(|turns| turns.ready.push_back(Block::Paused(generator))),
    }
}

fn is_our_turn(turns: &Turns) -> bool {
    turns.runner.is_none() || turns.runner == Some(thread::current().id())
}

/// Runs blocks until none is ready or another thread is in a turn, and keeps the queue so.
fn run_ready(mut turns: MutexGuard<'static, Turns>) -> MutexGuard<'static, Turns> {
    while is_our_turn(&turns) {
        let Some(block) = turns.ready.pop_front() else {
            break;
        };
        let outer = turns.runner.replace(thread::current().id());
        drop(turns);
        {
            let _end = Finally(|| announce(|turns| turns.runner = outer));
            take_turn(block);
        }
        turns = lock(&TURNS);
    }
    turns
}

/// Runs blocks, or sleeps, until `outcome` gives something.
pub(crate) fn run_until<T>(outcome: impl Fn(&Turns) -> Option<T>) -> T {
    let mut turns = lock(&TURNS);
    loop {
        turns = run_ready(turns);
        if let Some(value) = outcome(&turns) {
            return value;
        }
        turns = CHANGED.wait(turns).unwrap_or_else(PoisonError::into_inner);
    }
}

/// Runs the ready blocks. If `outcome` then gives nothing, the next change wakes `waker`.
pub(crate) fn poll<T>(waker: &Waker, outcome: impl Fn() -> Option<T>) -> Option<T> {
    let mut turns = run_ready(lock(&TURNS));
    let found = outcome();
    if found.is_none() && !turns.wakers.iter().any(|known| known.will_wake(waker)) {
        turns.wakers.push(waker.clone());
    }
    found
}

/// Returns once no block can run and no background work is in flight.
pub(crate) fn run_all() {
    run_until(|turns| (is_our_turn(turns) && turns.in_flight == 0).then_some(()));
}
