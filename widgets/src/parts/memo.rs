//! A drawing that is not made again while what it shows stays the same.

use maud::Markup;

/// The last drawing of a subject, which must hold all that the drawing depends on.
pub struct Memo<T>(Option<(T, Markup)>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Memo<T> {
    pub fn drawing(&mut self, subject: T, draw: impl FnOnce(&T) -> Markup) -> Markup {
        self.0.take_if(|(drawn, _)| *drawn != subject);
        let (_, drawing) = self.0.get_or_insert_with(|| {
            let drawing = draw(&subject);
            (subject, drawing)
        });
        drawing.clone()
    }
}

#[cfg(test)]
mod tests {
    use maud::Render;

    use super::*;

    #[test]
    fn a_subject_is_drawn_only_when_it_differs_from_the_last() {
        let (mut kept, mut drawn) = (Memo::default(), Vec::new());
        for number in [1, 1, 2, 2, 1] {
            let drawing = kept.drawing(number, |&number| {
                drawn.push(number);
                number.render()
            });
            assert_eq!(drawing.into_string(), number.to_string());
        }
        assert_eq!(drawn, [1, 2, 1]);
    }
}
