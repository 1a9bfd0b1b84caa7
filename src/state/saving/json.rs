use crate::named::Named;

/// A parsed JSON value. The browser already has a parser, so the download needn't carry one.
pub trait Json: Sized {
    fn parse(text: &str) -> Option<Self>;

    /// An object's field, unless it is missing or null.
    fn field(&self, name: &str) -> Option<Self>;

    fn items(&self) -> Option<Vec<Self>>;

    fn text(&self) -> Option<String>;

    fn number(&self) -> Option<f64>;

    fn flag(&self) -> Option<bool>;

    /// A whole number from zero to `max`.
    fn count(&self, max: u32) -> Option<u32> {
        let number = self.number()?;
        let count = number as u32;
        (f64::from(count) == number && count <= max).then_some(count)
    }

    fn choice<T: Named>(&self) -> Option<T> {
        T::from_name(&self.text()?)
    }
}
