use std::cell;
use std::sync::Arc;
use temper_core::{
    function, or_break, GeneratorResult, Promise, PromiseBuilder, SafeGenerator, ToArcString,
};

/// A number and what it counts.
#[derive(Clone)]
pub struct Reading(pub(crate) Arc<ReadingInner>);

pub(crate) struct ReadingInner {
    pub(crate) amount: i32,
    pub(crate) unit: Arc<String>,
}

impl Reading {
    pub fn new(amount: i32, unit: impl ToArcString) -> Self {
        let unit = unit.into_arc_string();
        Self(Arc::new(ReadingInner { amount, unit }))
    }

    pub fn amount(&self) -> i32 {
        self.0.amount
    }

    pub fn unit(&self) -> Arc<String> {
        self.0.unit.clone()
    }
}

temper_core::debug!([] Reading, |this| {"amount": this.0.amount, "unit": this.0.unit});

temper_core::class!([] Reading);

/// Gives a reading once its amount is known, and breaks if that promise does.
pub fn measure(amount: Promise<i32>, unit: impl ToArcString) -> Promise<Reading> {
    let unit = unit.into_arc_string();
    let result = PromiseBuilder::<Reading>::new();
    temper_core::start_async({
        let amount = amount.clone();
        let result = result.clone();
        let unit = unit.clone();
        function::fn0(move || -> SafeGenerator<()> {
            let state = cell::Cell::new(0_i32);
            SafeGenerator::from_fn({
                let amount = amount.clone();
                let result = result.clone();
                let unit = unit.clone();
                move || -> GeneratorResult<()> {
                    'machine: loop {
                        match state.get() {
                            0 => {
                                amount.park();
                                state.set(1);
                                return GeneratorResult::Value(());
                            }
                            1 => {
                                {
                                    'orelse_try: {
                                        result.complete(
                                            Reading::new(
                                                or_break!(amount.result(), 'orelse_try),
                                                unit.clone(),
                                            )
                                        );
                                        return GeneratorResult::<()>::Done;
                                    }
                                    state.set(2);
                                    continue 'machine;
                                }
                            }
                            2 => {
                                result.break_promise();
                                return GeneratorResult::<()>::Done;
                            }
                            _ => {
                                return GeneratorResult::<()>::Done;
                            }
                        }
                    }
                }
            })
        })
    });
    result.promise()
}

/// Constructors whose arguments are given by name.
pub mod builders {
    #[derive(Clone)]
    pub struct ReadingBuilder {
        pub amount: i32,
        pub unit: std::sync::Arc<String>,
    }

    impl ReadingBuilder {
        pub fn build(self) -> super::Reading {
            super::Reading::new(self.amount, self.unit)
        }
    }
}
