use std::sync::Arc;
use temper_core::{
    float64, list, or_break, string, AsAny, Atomic, Error, Handle, List, Result, To, ToArcString,
    ToList,
};
#[cfg(test)]
use temper_core::literal;
#[cfg(test)]
use temper_std::testing::Test;

/// What a type implements to be a [`Shape`].
pub trait ShapeTrait: AsAny {
    temper_core::declares!(Shape);

    fn area(&self) -> f64;

    fn describe(&self) -> Arc<String> {
        Arc::new(format!("a shape of area {}", float64::to_string(self.area())))
    }
}

/// A figure in the plane.
#[derive(Clone)]
pub struct Shape(Handle<dyn ShapeTrait>);

temper_core::interface!([] Shape = ShapeTrait);

temper_core::debug!(handle [] Shape);

impl ShapeTrait for Shape {
    temper_core::implements!(Shape);

    fn area(&self) -> f64 {
        ShapeTrait::area(&*self.0)
    }

    fn describe(&self) -> Arc<String> {
        ShapeTrait::describe(&*self.0)
    }
}

#[derive(Clone)]
pub struct Rectangle(pub(crate) Arc<RectangleInner>);

pub(crate) struct RectangleInner {
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Rectangle {
    pub fn new(width: f64, height: f64) -> Self {
        Self(Arc::new(RectangleInner { width, height }))
    }

    pub fn width(&self) -> f64 {
        self.0.width
    }

    pub fn height(&self) -> f64 {
        self.0.height
    }

    pub fn area(&self) -> f64 {
        self.0.width * self.0.height
    }

    pub fn describe(&self) -> Arc<String> {
        ShapeTrait::describe(self)
    }
}

temper_core::debug!([] Rectangle, |this| {"width": this.0.width, "height": this.0.height});

impl ShapeTrait for Rectangle {
    temper_core::implements!(Shape);

    fn area(&self) -> f64 {
        Self::area(self)
    }
}

temper_core::upcasts!([] Rectangle: Shape);

temper_core::class!([] Rectangle: Shape);

/// Counts the shapes that it is shown.
#[derive(Clone)]
pub struct Census(pub(crate) Arc<CensusInner>);

pub(crate) struct CensusInner {
    pub(crate) seen: Atomic<i32>,
}

impl Census {
    pub fn new() -> Self {
        Self(Arc::new(CensusInner {
            seen: Atomic::new(0),
        }))
    }

    pub fn count(&self) -> i32 {
        self.0.seen.get()
    }

    pub fn add(&self, shape: impl ShapeTrait, least: Option<f64>) {
        let shape = Shape::new(shape);
        let least = least.unwrap_or(0.0);
        if float64::ge(shape.area(), least) {
            self.0.seen.set(self.0.seen.get().wrapping_add(1));
        }
    }
}

temper_core::debug!([] Census, |this| {"count": Self::count(this)});

impl Default for Census {
    fn default() -> Self {
        Self::new()
    }
}

temper_core::class!([] Census);

/// The first of the largest shapes, or null if there are none.
pub fn largest(shapes: impl ToList<Shape>) -> Option<Shape> {
    let shapes = shapes.as_items();
    let mut best: Option<Shape> = None;
    let mut best_area: f64 = -1.0;
    for shape in shapes.iter() {
        let area = shape.area();
        if float64::gt(area, best_area) {
            best = Some(shape.clone());
            best_area = area;
        }
    }
    best
}

/// Reads a size such as `3x4`.
///
/// # Errors
///
/// `Err` if it fails
pub fn parse_rectangle(text: impl ToArcString) -> Result<Rectangle> {
    let text = text.as_text();
    let sides = string::split(text, "x");
    if list::length(&sides) != 2 {
        return Err(Error::new());
    }
    Ok(Rectangle::new(
        float64::parse(list::at(&sides, 0).as_str())?,
        float64::parse(list::at(&sides, 1).as_str())?,
    ))
}

pub fn areas(sizes: impl To<List<Arc<String>>>) -> List<f64> {
    let sizes = sizes.into_temper();
    list::map(&sizes, |size| -> f64 {
        'orelse_try: {
            return or_break!(parse_rectangle(size), 'orelse_try).area();
        }
        0.0
    })
}

#[cfg(test)]
pub(crate) fn test_a_size_that_cannot_be_read_has_no_area() {
    temper_core::run_test(crate::init, || {
        temper_std::testing::failure_of(|test: Test| -> Result<()> {
            let found = areas(List::new(vec![literal!("3x4"), literal!("wide")]));
            let actual = list::get(&found, 0);
            test.assert(
                float64::eq(actual, 12.0),
                move || Arc::new(format!(
                    "expected found[0] == ({}) not ({})",
                    float64::to_string(12.0),
                    float64::to_string(actual),
                )),
            );
            let actual = list::get(&found, 1);
            test.assert(
                float64::eq(actual, 0.0),
                move || Arc::new(format!(
                    "expected found[1] == ({}) not ({})",
                    float64::to_string(0.0),
                    float64::to_string(actual),
                )),
            );
            Ok(())
        })
    });
}

/// Constructors whose arguments are given by name.
pub mod builders {
    #[derive(Clone)]
    pub struct RectangleBuilder {
        pub width: f64,
        pub height: f64,
    }

    impl RectangleBuilder {
        pub fn build(self) -> super::Rectangle {
            super::Rectangle::new(self.width, self.height)
        }
    }
}
