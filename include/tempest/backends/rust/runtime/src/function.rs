//! Function values.
//!
//! `FnN` is the type of a function of N parameters, and `fnN` makes one from a closure.

use std::sync::Arc;

pub use crate::identity::alias;
use crate::InlineLink;

macro_rules! function_types {
    ($($alias:ident $make:ident($($parameter:ident),*);)*) => {$(
        pub type $alias<$($parameter,)* R> = Arc<dyn Fn($($parameter),*) -> R + Send + Sync>;

        pub fn $make<$($parameter,)* R>(
            function: impl Fn($($parameter),*) -> R + Send + Sync + 'static,
        ) -> $alias<$($parameter,)* R> {
            // A closure may hold another, in a chain of any length.
            let function = InlineLink::new(function);
            #[allow(non_snake_case)]
            Arc::new(move |$($parameter),*| (*function)($($parameter),*))
        }
    )*};
}

function_types! {
    Fn0 fn0();
    Fn1 fn1(A);
    Fn2 fn2(A, B);
    Fn3 fn3(A, B, C);
    Fn4 fn4(A, B, C, D);
    Fn5 fn5(A, B, C, D, E);
    Fn6 fn6(A, B, C, D, E, F);
    Fn7 fn7(A, B, C, D, E, F, G);
    Fn8 fn8(A, B, C, D, E, F, G, H);
}

/// Lets a function value walk borrowed items.
pub fn on_item<A: Clone, R>(function: Fn1<A, R>) -> impl Fn(&A) -> R {
    move |item| function(item.clone())
}

/// Lets a function value walk borrowed pairs.
pub fn on_pair<A: Clone, B: Clone, R>(function: Fn2<A, B, R>) -> impl Fn(&A, &B) -> R {
    move |first, second| function(first.clone(), second.clone())
}

/// Lets a function value fold borrowed items.
pub fn on_fold<A, B: Clone>(function: Fn2<A, B, A>) -> impl Fn(A, &B) -> A {
    move |total, item| function(total, item.clone())
}
