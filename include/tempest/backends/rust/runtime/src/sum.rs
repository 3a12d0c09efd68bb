//! What lets an enum stand where the interface that it is would: casts to and from its cases.

/// Declares the type of a case that has no fields, and so is a unit variant.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_unit_case {
    ($visibility:vis $case:ident $(<$($parameter:ident),*>)?: $sum:ty) => {
        #[doc(hidden)]
        #[derive(Clone)]
        $visibility struct $case $(<$($parameter),*>)?(::std::marker::PhantomData<($($($parameter,)*)?)>);

        impl $(<$($parameter),*>)? $case $(<$($parameter),*>)? {
            pub fn new() -> Self {
                Self(::std::marker::PhantomData)
            }
        }

        $crate::class!(host [$($($parameter: $crate::Value),*)?] $case $(<$($parameter),*>)?: $sum);
    };
}
pub use temper_unit_case as unit_case;

/// Makes an enum castable. The brackets list its unit variants, then the others, with their types.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_sum {
    (
        $sum:ident $(<$($parameter:ident),*>)?,
        [$($unit:ident: $unit_case:ty),* $(,)?],
        [$($variant:ident: $case:ty),* $(,)?]
    ) => {
        impl $(<$($parameter: $crate::Value),*>)? $sum $(<$($parameter),*>)? {
            /// The variant for a value of one of the cases.
            #[doc(hidden)]
            pub fn new(value: impl $crate::Object) -> Self {
                $(if $crate::view::<$unit_case>(&value).is_some() {
                    return Self::$unit;
                })*
                $(if let ::std::option::Option::Some(case) = $crate::view::<$case>(&value) {
                    return Self::$variant(case.clone());
                })*
                ::std::panic!("unexpected class")
            }
        }

        impl $(<$($parameter: $crate::Value),*>)? $crate::Object for $sum $(<$($parameter),*>)? {
            #[inline]
            fn concrete(&self) -> &dyn ::std::any::Any {
                // A box of nothing takes no memory, so leaking it loses none.
                match self {
                    $(Self::$unit => ::std::boxed::Box::leak(::std::boxed::Box::new(<$unit_case>::new())),)*
                    $(Self::$variant(case) => case,)*
                }
            }

            fn identity(&self) -> $crate::Identity<'_> {
                $crate::Identity::of(self)
            }

            fn answer(&self, request: &mut $crate::Request<'_>) {
                request.offer(|| self.clone());
            }
        }
    };
}
pub use temper_sum as sum;
