//! What lets enums and value records be type arguments and keys.

/// Makes an enum an [`Object`](crate::Object) that is compared by its value.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_enumeration {
    ($enumeration:ty) => {
        impl $crate::Object for $enumeration {
            fn concrete(&self) -> &dyn ::std::any::Any {
                self
            }

            fn identity(&self) -> $crate::Identity<'_> {
                $crate::Identity::Scalar(::std::any::TypeId::of::<Self>(), *self as i64)
            }
        }

        $crate::keys!($enumeration);
    };
}
pub use temper_enumeration as enumeration;

/// Makes each type a [`Key`](crate::Key) that is looked up by its own `Hash` and `Eq`.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_keys {
    ($($key:ty),*) => {$(
        impl $crate::Key for $key {
            type View = Self;

            #[inline]
            fn view(&self) -> &Self {
                self
            }
        }
    )*};
}
pub use temper_keys as keys;
