use std::fmt;
use std::sync::Arc;
use temper_core::{
    list, list_builder, literal, AsAny, Atomic, Constant, Handle, Link, ListBuilder, ToArcString,
    Value, Var,
};
#[cfg(test)]
use temper_core::Result;
#[cfg(test)]
use temper_std::testing::Test;

static SIGN_PLUS: Constant<Sign> = Constant::new(&crate::support::INIT);

/// What a type implements to be a [`Token`].
pub trait TokenTrait: AsAny {
    temper_core::declares!(Token);
}

/// A piece of a sum.
#[derive(Clone)]
pub struct Token(Handle<dyn TokenTrait>);

temper_core::interface!([] Token = TokenTrait);

/// The cases of a [`Token`].
#[derive(Clone)]
pub enum TokenEnum {
    Digits(Digits),
    Sign(Sign),
}

temper_core::debug!(enum [] TokenEnum, [], [Digits, Sign]);

impl Token {
    pub fn as_enum(&self) -> TokenEnum {
        if let Some(case) = temper_core::cast(self) {
            return TokenEnum::Digits(case);
        }
        if let Some(case) = temper_core::cast(self) {
            return TokenEnum::Sign(case);
        }
        panic!("a sealed interface was implemented outside its module")
    }
}

temper_core::debug!(handle [] Token);

impl TokenTrait for Token {
    temper_core::implements!(Token);
}

#[derive(Clone)]
pub struct Digits(pub(crate) Arc<DigitsInner>);

pub(crate) struct DigitsInner {
    pub(crate) value: i32,
}

impl Digits {
    pub fn new(value: i32) -> Self {
        crate::support::INIT.ensure();
        Self(Arc::new(DigitsInner { value }))
    }

    pub fn value(&self) -> i32 {
        self.0.value
    }
}

temper_core::debug!([] Digits, |this| {"value": this.0.value});

impl TokenTrait for Digits {
    temper_core::implements!(Token);
}

temper_core::upcasts!([] Digits: Token);

temper_core::class!([] Digits: Token);

#[derive(Clone)]
pub struct Sign(pub(crate) Arc<SignInner>);

pub(crate) struct SignInner {
    pub(crate) text: Arc<String>,
}

impl Sign {
    pub fn new(text: impl ToArcString) -> Self {
        let text = text.into_arc_string();
        crate::support::INIT.ensure();
        Self(Arc::new(SignInner { text }))
    }

    pub fn text(&self) -> Arc<String> {
        self.0.text.clone()
    }

    pub fn of(negative: bool) -> Sign {
        crate::support::INIT.ensure();
        if negative {
            Sign::new(literal!("-"))
        } else {
            SIGN_PLUS.get().clone()
        }
    }

    /// The sign of addition.
    pub fn plus() -> Sign {
        SIGN_PLUS.get().clone()
    }
}

temper_core::debug!([] Sign, |this| {"text": this.0.text});

impl TokenTrait for Sign {
    temper_core::implements!(Token);
}

temper_core::upcasts!([] Sign: Token);

temper_core::class!([] Sign: Token);

/// What a type implements to be a [`Holder`].
pub trait HolderTrait<T: Value>: AsAny {
    temper_core::declares!(Holder<T>);

    fn size(&self) -> i32;

    fn is_empty(&self) -> bool {
        self.size() == 0
    }

    fn put(&self, item: T);

    fn put_both(&self, first: T, second: T) {
        self.put(first);
        self.put(second);
    }
}

/// Something that holds items.
#[derive(Clone)]
pub struct Holder<T: Value>(Handle<dyn HolderTrait<T>>);

temper_core::interface!([T: Value] Holder<T> = HolderTrait<T>);

temper_core::debug!(handle [T: Value] Holder<T>);

impl<T: Value> HolderTrait<T> for Holder<T> {
    temper_core::implements!(Holder<T>);

    fn size(&self) -> i32 {
        HolderTrait::size(&*self.0)
    }

    fn is_empty(&self) -> bool {
        HolderTrait::is_empty(&*self.0)
    }

    fn put(&self, item: T) {
        HolderTrait::put(&*self.0, item);
    }

    fn put_both(&self, first: T, second: T) {
        HolderTrait::put_both(&*self.0, first, second);
    }
}

/// Holds items up to a limit, and drops the rest.
#[derive(Clone)]
pub struct Tray<T: Value>(pub(crate) Link<TrayInner<T>>);

pub(crate) struct TrayInner<T: Value> {
    pub(crate) items: ListBuilder<T>,
    pub(crate) room: Atomic<i32>,
    pub(crate) label: Var<Arc<String>>,
}

impl<T: Value> Tray<T> {
    pub fn new(limit: Option<i32>) -> Self {
        crate::support::INIT.ensure();
        let limit = limit.unwrap_or(2);
        Self(Link::new(TrayInner {
            items: list_builder::new::<T>(),
            room: Atomic::new(limit),
            label: Var::new(literal!("tray")),
        }))
    }

    /// What the tray is called.
    pub fn label(&self) -> Arc<String> {
        self.0.label.get()
    }

    pub fn set_label(&self, value: impl ToArcString) {
        let value = value.into_arc_string();
        self.0.label.set(value);
    }

    pub fn size(&self) -> i32 {
        list::length(&self.0.items)
    }

    /// The most items that the tray takes. It is never less than `size`.
    pub fn limit(&self) -> i32 {
        self.0.room.get()
    }

    pub fn set_limit(&self, wanted: i32) {
        self.0.room.set(i32::max(wanted, self.size()));
    }

    pub fn put(&self, item: T) {
        if self.has_room() {
            list_builder::add(&self.0.items, item);
        }
    }

    pub(crate) fn has_room(&self) -> bool {
        self.size() < self.0.room.get()
    }

    pub fn is_empty(&self) -> bool {
        HolderTrait::is_empty(self)
    }

    pub fn put_both(&self, first: T, second: T) {
        HolderTrait::put_both(self, first, second);
    }
}

temper_core::debug!([T: Value + fmt::Debug] Tray<T>, |this| {
    "label": this.0.label.get(),
    "size": Self::size(this),
    "limit": Self::limit(this),
});

impl<T: Value> HolderTrait<T> for Tray<T> {
    temper_core::implements!(Holder<T>);

    fn size(&self) -> i32 {
        Self::size(self)
    }

    fn put(&self, item: T) {
        Self::put(self, item);
    }
}

temper_core::upcasts!([T: Value] Tray<T>: Holder<T>);

temper_core::class!([T: Value] Tray<T>: Holder<T>);

pub fn spell(token: impl TokenTrait) -> Arc<String> {
    let token = Token::new(token);
    if let Some(digits) = temper_core::view::<Digits>(&token) {
        Arc::new(digits.0.value.to_string())
    } else if let Some(sign) = temper_core::view::<Sign>(&token) {
        sign.0.text.clone()
    } else {
        panic!("no case matched");
    }
}

pub(crate) fn run_top_level() {
    SIGN_PLUS.set(Sign::new(literal!("+")));
}

#[cfg(test)]
pub(crate) fn test_a_full_tray_drops_what_it_is_given() {
    temper_core::run_test(crate::init, || {
        temper_std::testing::failure_of(|test: Test| -> Result<()> {
            let tray = Tray::<Token>::new(None);
            tray.set_limit(1);
            HolderTrait::put_both(&tray, Token::new(Digits::new(4)), Token::new(Sign::of(true)));
            let actual = tray.size();
            test.assert(
                actual == 1,
                move || Arc::new(format!("expected tray.size == ({}) not ({actual})", 1)),
            );
            let actual = spell(Token::new(SIGN_PLUS.get().clone()));
            test.assert(actual.as_str() == "+", {
                let actual = actual.clone();
                move || Arc::new(format!("expected spell(Sign.plus) == (+) not ({actual})"))
            });
            Ok(())
        })
    });
}
