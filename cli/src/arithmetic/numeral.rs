//! The value of digits with points and commas, as the book's language writes them.

use dashu_int::UBig;
use dashu_ratio::RBig;
use nimbook_widgets::words::Language;
use num_format::Locale;

/// The mark before the decimals. Any other parts the thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Decimal {
    #[default]
    Point,
    Comma,
}

impl Decimal {
    /// That of a language such as `de` or `es-MX`, by Unicode's CLDR.
    pub fn of(language: &str) -> Self {
        let general = Language::general(language);
        match Locale::from_name(language).or_else(|_| Locale::from_name(general)) {
            Ok(locale) if locale.decimal() == "," => Self::Comma,
            _ => Self::Point,
        }
    }

    /// The value of `numeral`, unless nobody who uses this mark would write it.
    pub fn read(self, numeral: &str) -> Option<RBig> {
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let (whole, decimals) = numeral.split_once(decimal).unwrap_or((numeral, ""));
        if let Some((first, rest)) = whole.split_once(thousands) {
            let is_first = (1..=3).contains(&first.len()) && !first.starts_with('0');
            (is_first && rest.split(thousands).all(|group| group.len() == 3)).then_some(())?;
        }
        let scaled: UBig = (whole.replace(thousands, "") + decimals).parse().ok()?;
        Some(RBig::from_parts(scaled.into(), UBig::from(10u8).pow(decimals.len())))
    }
}
