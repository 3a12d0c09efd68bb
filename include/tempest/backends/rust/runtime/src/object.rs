//! Classes, interface handles, `AnyValue`, and casts between them.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::hash::Hasher;
use std::ops::Deref;
use std::sync::Arc;

use crate::{ErrorClass, Identity, Link, Value};

/// The supertrait of every interface's trait. Every type that may implement one has it.
pub trait AsAny: Send + Sync + 'static {
    fn temper_as_any(&self) -> &dyn Any;
}

impl<T: Send + Sync + 'static> AsAny for T {
    #[inline]
    fn temper_as_any(&self) -> &dyn Any {
        self
    }
}

/// A cast to an interface, on its way through the handles round an object.
pub struct Request<'a> {
    wanted: TypeId,
    /// An `Option` of the wanted type, unless this is only a test.
    result: Option<&'a mut dyn Any>,
    is_met: bool,
}

impl Request<'_> {
    /// Whether the wanted type has been offered.
    pub fn is_met(&self) -> bool {
        self.is_met
    }

    /// Says that the object can be seen as a `T`.
    #[inline]
    pub fn offer<T: 'static>(&mut self, make: impl FnOnce() -> T) {
        if !self.is_met && self.wanted == TypeId::of::<T>() {
            self.is_met = true;
            if let Some(result) = self.result.as_mut().and_then(|any| any.downcast_mut()) {
                *result = Some(make());
            }
        }
    }
}

/// A value that can be cast, or become an [`AnyValue`].
pub trait Object: Send + Sync {
    /// The value within any handles.
    fn concrete(&self) -> &dyn Any;

    fn identity(&self) -> Identity<'_>;

    #[inline]
    fn class_id(&self) -> TypeId {
        self.concrete().type_id()
    }

    /// Offers each interface that the value implements.
    fn answer(&self, _request: &mut Request<'_>) {}

    /// The value within any handles, if it is of an error class.
    fn error_class(&self) -> Option<ErrorClass<'_>> {
        None
    }

    /// The value within any handles, if it has a debug form.
    fn as_debug(&self) -> Option<&dyn Debug> {
        None
    }

    /// Adds the hash of the value within any handles, if it has one.
    fn add_to_hash(&self, _state: &mut dyn Hasher) {}

    /// What [`from_any`] gives for a value that a [`cast`] does not know as this type.
    fn from_subtype(_value: &AnyValue) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

/// Borrows the value as the class `T`, if it is one.
#[inline]
pub fn view<T: 'static>(value: &impl Object) -> Option<&T> {
    if value.class_id() == TypeId::of::<T>() {
        value.concrete().downcast_ref()
    } else {
        None
    }
}

/// Borrows the value as the class `T`, which it is known to be.
#[inline]
#[track_caller]
pub fn narrow<T: 'static>(value: &impl Object) -> &T {
    value.concrete().downcast_ref().expect("unexpected class")
}

fn ask<T: 'static>(value: &impl Object, result: Option<&mut dyn Any>) -> bool {
    let mut request = Request {
        wanted: TypeId::of::<T>(),
        result,
        is_met: false,
    };
    value.answer(&mut request);
    request.is_met
}

/// Whether the value is of the class or interface `T`.
pub fn is<T: 'static>(value: impl Object) -> bool {
    value.class_id() == TypeId::of::<T>() || ask::<T>(&value, None)
}

/// The value as the class or interface `T`, if it is one.
pub fn cast<T: Clone + 'static>(value: impl Object) -> Option<T> {
    let mut result = view(&value).cloned();
    if result.is_none() {
        ask::<T>(&value, Some(&mut result));
    }
    result
}

/// The value as `T`, which is known to be its type or a supertype of that.
#[track_caller]
pub fn from_any<T: Object + Value>(value: &AnyValue) -> T {
    let found = cast(value).or_else(|| T::from_subtype(value));
    found.expect("unexpected class")
}

/// An implementation of an interface's trait, with the class that is within any further handles.
pub struct Shared<T: ?Sized> {
    class_id: TypeId,
    value: T,
}

impl<T: 'static> Shared<T> {
    /// `as_object` is the trait's `temper_as_object`.
    #[inline]
    pub fn new(value: T, as_object: fn(&T) -> Option<&dyn Object>) -> Arc<Self> {
        let class_id = as_object(&value).map_or(TypeId::of::<T>(), Object::class_id);
        Arc::new(Self { class_id, value })
    }
}

/// What an interface's struct holds: `T` is a `dyn` of its trait.
pub struct Handle<T: ?Sized>(pub Arc<Shared<T>>);

impl<T: ?Sized> Handle<T> {
    #[inline]
    pub fn class_id(&self) -> TypeId {
        self.0.class_id
    }
}

impl<T: ?Sized> Clone for Handle<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> Deref for Handle<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.value
    }
}

/// A value of any type, null included.
#[derive(Clone)]
pub struct AnyValue(pub(crate) Link<Box<dyn Object>>);

impl AnyValue {
    pub fn new(value: impl Object + 'static) -> Self {
        match value.temper_as_any().downcast_ref::<Self>() {
            Some(any) => any.clone(),
            None => Self(Link::new(Box::new(value))),
        }
    }
}

/// Makes a class castable to the interfaces after the colon.
///
/// The brackets hold its generic parameters. A class is a tuple struct of one pointer; for any
/// other type, write `host` first. For an error class, write `error` first.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_class {
    (host $($rest:tt)*) => {
        $crate::class!(|this| this, {}, $($rest)*);
    };
    (error $($rest:tt)*) => {
        $crate::class!(|this| &*this.0, {
            fn error_class(&self) -> ::std::option::Option<$crate::ErrorClass<'_>> {
                ::std::option::Option::Some($crate::ErrorClass {
                    error: self,
                    causes: &self.0._causes,
                })
            }
        }, $($rest)*);
    };
    ([$($generics:tt)*] $($rest:tt)*) => {
        $crate::class!(|this| &*this.0, {}, [$($generics)*] $($rest)*);
    };
    (
        |$this:ident| $place:expr, {$($methods:tt)*},
        [$($generics:tt)*] $class:ty $(: $($interface:ty),*)?
    ) => {
        impl<$($generics)*> $crate::Object for $class {
            #[inline]
            fn concrete(&self) -> &dyn ::std::any::Any {
                self
            }

            fn identity(&self) -> $crate::Identity<'_> {
                let $this = self;
                $crate::Identity::of($place)
            }

            fn as_debug(&self) -> ::std::option::Option<&dyn ::std::fmt::Debug> {
                $crate::debug::debug_of!(self)
            }

            fn add_to_hash(&self, state: &mut dyn ::std::hash::Hasher) {
                $crate::comparison::add_hash!(self, state);
            }

            $(fn answer(&self, request: &mut $crate::Request<'_>) {
                $(request.offer(|| <$interface>::new(self.clone()));)*
            })?

            $($methods)*
        }
    };
}
pub use temper_class as class;

/// Gives an interface's handle its `new`, its `Deref` to the trait, and its casts.
///
/// The brackets hold its generic parameters, and the interfaces above it follow the colon. One that
/// is [`Forwards`](crate::Forwards) has `; offer_above` instead.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_interface {
    ([$($generics:tt)*] $handle:ty = $trait:path $(: $($above:ty),*)? $(; $more:ident)?) => {
        impl<$($generics)*> $handle {
            /// Shares a value as this interface.
            #[inline]
            pub fn new(value: impl $trait) -> Self {
                let value = match $crate::null::as_same(value) {
                    ::std::result::Result::Ok(handle) => return handle,
                    ::std::result::Result::Err(value) => value,
                };
                let is_hosts = <dyn $trait as $trait>::temper_as_object(&value).is_none();
                let shared = $crate::Shared::new(value, |value| {
                    <dyn $trait as $trait>::temper_as_object(value)
                });
                let made = Self($crate::Handle(shared));
                if is_hosts {
                    made.0.remember(|handle| $crate::AnyValue::new(Self(handle)));
                }
                made
            }
        }

        impl<$($generics)*> ::std::ops::Deref for $handle {
            type Target = dyn $trait;

            #[inline]
            fn deref(&self) -> &Self::Target {
                &*self.0
            }
        }

        impl<$($generics)*> $crate::Object for $handle {
            #[inline]
            fn concrete(&self) -> &dyn ::std::any::Any {
                <dyn $trait as $trait>::temper_as_object(&*self.0).map_or_else(
                    || $crate::AsAny::temper_as_any(&*self.0),
                    $crate::Object::concrete,
                )
            }

            fn identity(&self) -> $crate::Identity<'_> {
                <dyn $trait as $trait>::temper_as_object(&*self.0).map_or_else(
                    || $crate::Identity::of(&*self.0),
                    $crate::Object::identity,
                )
            }

            #[inline]
            fn class_id(&self) -> ::std::any::TypeId {
                self.0.class_id()
            }

            fn error_class(&self) -> ::std::option::Option<$crate::ErrorClass<'_>> {
                <dyn $trait as $trait>::temper_as_object(&*self.0)?.error_class()
            }

            fn as_debug(&self) -> ::std::option::Option<&dyn ::std::fmt::Debug> {
                <dyn $trait as $trait>::temper_as_object(&*self.0)?.as_debug()
            }

            fn add_to_hash(&self, state: &mut dyn ::std::hash::Hasher) {
                if let ::std::option::Option::Some(object) =
                    <dyn $trait as $trait>::temper_as_object(&*self.0)
                {
                    object.add_to_hash(state);
                }
            }

            fn answer(&self, request: &mut $crate::Request<'_>) {
                request.offer(|| <Self as $trait>::clone_boxed(self));
                if let ::std::option::Option::Some(object) =
                    <dyn $trait as $trait>::temper_as_object(&*self.0)
                {
                    $crate::Object::answer(object, request);
                }
                $($(request.offer(|| <$above>::new(self.clone()));)*)?
                $(if !request.is_met() {
                    $crate::Forwards::$more(self, request);
                })?
            }
        }
    };
}
pub use temper_interface as interface;

/// Implements `From` a class for each interface after the colon.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_upcasts {
    ([$($generics:tt)*] $class:ty: $interface:ty) => {
        impl<$($generics)*> ::std::convert::From<$class> for $interface {
            fn from(value: $class) -> Self {
                Self::new(value)
            }
        }
    };
    ($generics:tt $class:ty: $($interface:ty),*) => {
        $($crate::upcasts!($generics $class: $interface);)*
    };
}
pub use temper_upcasts as upcasts;

/// The methods that every interface's trait has.
#[doc(hidden)]
#[macro_export]
macro_rules! temper_declares {
    ($handle:ty) => {
        /// This value as the interface. By default it is the handle that holds the value, and it
        /// panics if none does.
        fn clone_boxed(&self) -> $handle {
            $crate::handle_of($crate::AsAny::temper_as_any(self))
        }

        #[doc(hidden)]
        fn temper_as_object(&self) -> ::std::option::Option<&dyn $crate::Object> {
            ::std::option::Option::None
        }
    };
}
pub use temper_declares as declares;

/// The methods that every implementation of an interface's trait has, for an [`Object`].
#[doc(hidden)]
#[macro_export]
macro_rules! temper_implements {
    ($handle:ty) => {
        fn clone_boxed(&self) -> $handle {
            <$handle>::new(self.clone())
        }

        #[inline]
        fn temper_as_object(&self) -> ::std::option::Option<&dyn $crate::Object> {
            ::std::option::Option::Some(self)
        }
    };
}
pub use temper_implements as implements;
