//! Handles far down a long chain of interfaces, which share one implementation of each trait.

use std::ops::Deref;

use crate::{Object, Request};

/// A handle that has each trait of its chain by forwarding to the value within it.
#[doc(hidden)]
pub trait Forwards: Object + Deref + Clone + 'static {
    /// Offers each interface above the handle's own.
    fn offer_above(&self, request: &mut Request<'_>);
}

/// Implements [`Forwards`]. After `=>` comes the interface above, if it forwards too. Otherwise
/// all those above follow a colon.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_forwards {
    ($handle:ty => $parent:ty) => {
        impl $crate::Forwards for $handle {
            fn offer_above(&self, request: &mut $crate::Request<'_>) {
                let parent = <$parent>::new(self.clone());
                request.offer(|| parent.clone());
                if !request.is_met() {
                    $crate::Forwards::offer_above(&parent, request);
                }
            }
        }
    };
    ($handle:ty: $($above:ty),*) => {
        impl $crate::Forwards for $handle {
            fn offer_above(&self, request: &mut $crate::Request<'_>) {
                $(request.offer(|| <$above>::new(self.clone()));)*
            }
        }
    };
}
pub use temper_forwards as forwards;
