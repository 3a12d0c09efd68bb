//! Lets the values of core's types be cast, compared, and made an [`AnyValue`].

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::{Arc, RwLock};

use crate::{
    cast, from_any, is, AnyValue, BitVector, Console, ErrorClass, Identity, Key, List, ListBuilder,
    Listed, Map, MapBuilder, Mapped, NoStringIndex, Object, Queue, Request, Value,
};

/// Implements [`Object`] for types that stand for another value.
macro_rules! wrappers {
    ($([$($generics:tt)*] $wrapper:ty, |$this:ident| $inner:expr $(, $widen:expr)?;)*) => {$(
        impl<$($generics)*> Object for $wrapper {
            $(fn from_subtype(value: &AnyValue) -> Option<Self> {
                $widen(value)
            })?

            #[inline]
            fn concrete(&self) -> &dyn Any {
                let $this = self;
                Object::concrete($inner)
            }

            fn identity(&self) -> Identity<'_> {
                let $this = self;
                Object::identity($inner)
            }

            #[inline]
            fn class_id(&self) -> TypeId {
                let $this = self;
                Object::class_id($inner)
            }

            fn answer(&self, request: &mut Request<'_>) {
                let $this = self;
                Object::answer($inner, request);
            }

            fn error_class(&self) -> Option<ErrorClass<'_>> {
                let $this = self;
                Object::error_class($inner)
            }

            fn as_debug(&self) -> Option<&dyn Debug> {
                let $this = self;
                Object::as_debug($inner)
            }
        }
    )*};
}

struct Null;

fn as_any(value: &AnyValue) -> Option<AnyValue> {
    Some(value.clone())
}

/// `NoStringIndex` is the `None` of an `Option<usize>`.
fn as_option<T: Object + Value>(value: &AnyValue) -> Option<Option<T>> {
    let is_none = is::<Null>(value) || is::<NoStringIndex>(value);
    Some((!is_none).then(|| from_any(value)))
}

/// For a type with the subtypes `A` and `B`.
fn as_either<A: Value, B: Value, T: From<A> + From<B>>(value: &AnyValue) -> Option<T> {
    let first = cast::<A>(value).map(T::from);
    first.or_else(|| cast::<B>(value).map(T::from))
}

wrappers! {
    [] AnyValue, |any| &**any.0, as_any;
    [T: Object] &T, |reference| *reference;
    [T: Object + Value] Option<T>,
        |option| option.as_ref().map_or(&Null as &dyn Object, |some| some), as_option;
    [T: Value + Object] Listed<T>, |listed| match listed {
        Listed::List(list) => list as &dyn Object,
        Listed::Builder(builder) => builder,
    }, as_either::<List<T>, ListBuilder<T>, _>;
}

/// Implements [`Object`] for core's types, which have no interfaces.
macro_rules! core_objects {
    ($([$($generics:tt)*] $core:ty, |$this:pat_param| $identity:expr $(, $widen:expr)?;)*) => {$(
        impl<$($generics)*> Object for $core {
            $(fn from_subtype(value: &AnyValue) -> Option<Self> {
                $widen(value)
            })?

            fn concrete(&self) -> &dyn Any {
                self
            }

            fn identity(&self) -> Identity<'_> {
                let $this = self;
                $identity
            }

            fn as_debug(&self) -> Option<&dyn Debug> {
                crate::debug::debug_of!(self)
            }
        }
    )*};
}

fn map_identity<K: Key + Object, V: Value + Object>(map: &Map<K, V>) -> Identity<'_> {
    let parts = map
        .iter()
        .flat_map(|(key, value)| [key.identity(), value.identity()]);
    Identity::Contents("map", parts.collect())
}

core_objects! {
    [] Null, |_| Identity::Null;
    [] (), |empty| Identity::scalar(empty, 0);
    [] NoStringIndex, |none| Identity::scalar(none, 0);
    [] bool, |value| Identity::scalar(value, i64::from(*value));
    [] i32, |value| Identity::integer(i64::from(*value));
    [] i64, |value| Identity::integer(*value);
    [] i8, |value| Identity::integer(i64::from(*value));
    [] i16, |value| Identity::integer(i64::from(*value));
    [] u8, |value| Identity::integer(i64::from(*value));
    [] u16, |value| Identity::integer(i64::from(*value));
    [] u32, |value| Identity::integer(i64::from(*value));
    [] u64, |value| Identity::scalar(value, *value as i64);
    [] usize, |value| Identity::scalar(value, *value as i64);
    [] f32, |value| Identity::float(f64::from(*value));
    [] f64, |value| Identity::float(*value);
    [] Console, |console| Identity::scalar(console, 0);
    [] BitVector, |bits| Identity::of(&*bits.0);
    [] Arc<String>, |text| Identity::Text(text);
    [T: Send + Sync + 'static] Arc<RwLock<T>>, |builder| Identity::of(&**builder);
    [T: Value + Object] List<T>, |list| Identity::Contents("list", list.iter().map(T::identity).collect());
    [K: Value + Object, V: Value + Object] (K, V), |(key, value)| {
        Identity::Contents("pair", vec![key.identity(), value.identity()])
    };
    [K: Key + Object, V: Value + Object] Map<K, V>, |map| map_identity(map);
    [K: Key + Object, V: Value + Object] Mapped<K, V>, |mapped| match mapped {
        Mapped::Map(map) => map_identity(map),
        Mapped::Builder(builder) => builder.address(),
    }, as_either::<Map<K, V>, MapBuilder<K, V>, _>;
    [K: Key, V: Value] MapBuilder<K, V>, |map| map.address();
    [T: Value] Queue<T>, |queue| Identity::of(&*queue.0);
}

// tempest:if dates
core_objects! {
    [] crate::Date, |date| Identity::scalar(date, date.rank());
}

// tempest:end
// tempest:if net
core_objects! {
    [] crate::net::Reply, |reply| Identity::of(reply);
}

// tempest:end
// tempest:if async net
core_objects! {
    [T: Value] crate::Promise<T>, |promise| Identity::of(&*promise.0);
    [T: Value] crate::PromiseBuilder<T>, |builder| Identity::Contents("builder", vec![builder.0.identity()]);
}

// tempest:end
// tempest:if generators async net
use crate::{DoneResult, Generator, GeneratorResult, SafeGenerator, ValueResult};

fn result_identity(value: Option<Identity<'_>>) -> Identity<'_> {
    Identity::Contents("result", value.into_iter().collect())
}

core_objects! {
    [T: Value] Generator<T>, |generator| Identity::of(&*generator.0),
        as_either::<SafeGenerator<T>, Self, _>;
    [T: Value] SafeGenerator<T>, |generator| Identity::of(&*generator.0 .0);
    [T: Value + Object] GeneratorResult<T>, |result| match result {
        GeneratorResult::Value(value) => result_identity(Some(value.identity())),
        GeneratorResult::Done => result_identity(None),
    }, as_either::<ValueResult<T>, DoneResult<T>, _>;
    [T: Value + Object] ValueResult<T>, |result| result_identity(Some(result.0.identity()));
    [T: Value] DoneResult<T>, |_| result_identity(None);
}

// tempest:end
/// Implements [`Object`] for functions of these parameters, and of each fewer.
macro_rules! function_objects {
    ($($first:ident $($rest:ident)*)?) => {
        core_objects! {
            [$($first: 'static, $($rest: 'static,)*)? R: 'static]
            Arc<dyn Fn($($first $(, $rest)*)?) -> R + Send + Sync>, |function| Identity::function(&**function);
        }
        $(function_objects!($($rest)*);)?
    };
}

function_objects!(A B C D E F G H I J K L M N O P Q S T U V W X Y Z A2 B2 C2 D2 E2 F2 G2);
