//! Giving the number that an author asks for.

use maud::{Markup, Render, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        number::{Fraction, Number},
    },
};
use serde::Deserialize;

use super::{
    Correction, KindView,
    inputs::Input,
    keys::Keys,
    question::{Line, Posed},
};
use crate::{
    action::Action,
    claims::Key::{self, Index, Name},
    parts::controls::NumbersField,
    prose::Prose,
};

/// What an author says to one wrong answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a reply such as { to = 7, say = "One more." }"#)]
struct Reply {
    to: String,
    say: Prose,
}

/// A number of a block, whose formula the build has worked out.
fn worked_out(text: &str, path: &[Key], keys: &mut Keys<'_>) -> Option<Fraction> {
    let number = Fraction::read(text);
    if number.is_none() {
        keys.claims.fault(path, Number::limits());
    }
    number
}

impl KindView for Number {
    fn names() -> &'static [&'static str] {
        &["number"]
    }

    fn limits() -> &'static str {
        "an answer is a whole number or a fraction, with at most 30 digits above and below the line"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        let answer = worked_out(&keys.needed::<String>("answer")?, &[Name("answer")], keys)?;
        let has_replies = keys.left.contains_key("replies");
        let replies: Vec<Reply> = if has_replies { keys.list("replies")? } else { Vec::new() };
        for (place, Reply { to, say }) in replies.into_iter().enumerate() {
            let path = [Name("replies"), Index(place), Name("to")];
            let wrong = worked_out(&to, &path, keys)?;
            let line = Line { say: wrong.to_string().into(), why: Some(say) };
            if wrong == answer {
                keys.claims
                    .fault(&path, format!("{wrong} is the right answer, and needs no reply"));
            } else if keys.lines.iter().any(|earlier| earlier.say == line.say) {
                keys.claims.fault(&path, format!("{wrong} has a reply already"));
            }
            keys.lines.push(line);
        }
        Some(Self(answer))
    }

    fn title(&self) -> String {
        say!(number.title)
    }

    fn minutes(&self) -> u32 {
        3
    }

    fn instruction(&self) -> String {
        String::new()
    }

    fn input(&self, _: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        let text = last.and_then(Fraction::of).map(|last| last.to_string()).unwrap_or_default();
        Box::new(Typed(NumbersField { text, problem: None }))
    }

    fn nudge(&self, _: &Posed<'_>) -> String {
        say!(number.nudge)
    }

    fn method(&self, _: &Posed<'_>) -> Markup {
        let (top, bottom) = self.0.parts();
        let (floor, tens) = (top.div_euclid(bottom), top.div_euclid(10) * 10);
        match bottom {
            1 => say!(number.whole_within, least = signed(tens), most = signed(tens + 9)),
            _ => say!(number.between, below = signed(floor), above = signed(floor + 1)),
        }
        .render()
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        self.key(posed, solution).render()
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, _: bool) -> String {
        String::new()
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        let given = self.mark(&posed.game, answer)?.err()?;
        let wrong = Prose::from(given.to_string());
        let reply = posed.wording.lines.iter().find(|line| line.say == wrong);
        Some(match reply.and_then(|line| line.why.as_ref()) {
            Some(reply) => Correction { words: reply.render(), misjudged: None },
            None if is_rounded(given, self.0) => say!(number.rounded).into(),
            None => say!(number.other).into(),
        })
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        let number = Fraction::of(answer)?;
        Some(match decimal(number) {
            Some(decimal) => format!("{} = {decimal}.", signed(number)),
            None => signed(number) + ".",
        })
    }

    fn needs_words(&self) -> bool {
        true
    }
}

fn signed(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// A fraction as a decimal of up to six places, if it has one.
fn decimal(number: Fraction) -> Option<String> {
    let (top, bottom) = number.parts();
    let places = (1..=6).find(|&places| bottom > 1 && 10i128.pow(places) % bottom == 0)?;
    let (scale, sign) = (10i128.pow(places), if top < 0 { "−" } else { "" });
    let (scaled, mark) = (top.abs() * (scale / bottom), say!(number.decimal_mark));
    Some(format!("{sign}{}{mark}{}", scaled / scale, &(scale + scaled % scale).to_string()[1..]))
}

/// Whether `given` is within a hundredth of an answer that is not whole.
fn is_rounded(given: Fraction, right: Fraction) -> bool {
    let hundredths = |number: Fraction| Some(number.parts().0.checked_mul(100)? / number.parts().1);
    let gap = hundredths(given).zip(hundredths(right)).map(|(a, b)| a.abs_diff(b));
    right.parts().1 > 1 && gap.is_some_and(|gap| gap <= 1)
}

/// A number as people type it: `−3`, `3/4`, `0.75`, `0,75`, `1,000` or `1 000`.
fn typed(text: &str) -> Option<Fraction> {
    let text = text.replace(['−', '–'], "-");
    let (top, bottom) = text.split_once(['/', '÷']).unwrap_or((&text, "1"));
    let ((a, b), (c, d)) = (numeral(top)?.parts(), numeral(bottom)?.parts());
    Fraction::new(a.checked_mul(d)? * c.signum(), b.checked_mul(c.abs())?)
}

fn numeral(text: &str) -> Option<Fraction> {
    let (sign, text) = match text.trim().strip_prefix('-') {
        Some(rest) => (-1, rest.trim()),
        None => (1, text.trim().trim_start_matches('+')),
    };
    // The other mark is a decimal mark too, where it cannot be one for thousands.
    let own = say!(number.decimal_mark);
    let (whole, decimals) = match text.split_once(&own) {
        None if thousands(text).is_none() => text.split_once([',', '.'])?,
        parts => parts.unwrap_or((text, "")),
    };
    let digits = thousands(whole)? + decimals;
    let scaled: i128 =
        digits.parse().ok().filter(|_| decimals.bytes().all(|it| it.is_ascii_digit()))?;
    Fraction::new(sign * scaled, 10i128.checked_pow(decimals.len() as u32)?)
}

/// The digits of a whole number, which may stand in threes.
fn thousands(text: &str) -> Option<String> {
    let groups = Vec::from_iter(text.split(|c: char| c.is_whitespace() || ",.'’".contains(c)));
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_sound = rest.iter().all(|group| is_grouped && group.len() == 3);
    Some(groups.concat()).filter(|digits| is_sound && digits.bytes().all(|it| it.is_ascii_digit()))
}

struct Typed(NumbersField);

impl Input for Typed {
    fn update(&mut self, action: &Action) {
        self.0.update(action);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        match self.0.text.trim() {
            "" => Err(say!(exercise.type_answer)),
            text => typed(text).map(Fraction::answer).ok_or_else(|| say!(number.unreadable)),
        }
    }

    fn view(&self, open: bool) -> Markup {
        html! { div.entry { (self.0.field(&say!(exercise.your_number), open)) } }
    }

    fn on_paper(&self) -> Markup {
        Markup::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_people_type_it() {
        for (texts, number) in [
            (&["0.75", "0,75", ".75", " 3 / 4 ", "6/8", "-3/−4", "1.5/2", "0,750"][..], "3/4"),
            (&["1000", "1,000", "1 000", "1\u{202f}000", "+1000", "1,000.0", "1000."], "1000"),
            (&["−2", "- 2", "4/-2", "-2.000"], "-2"),
        ] {
            for text in texts {
                assert_eq!(typed(text), Fraction::read(number), "{text}");
            }
        }
        for text in ["1 1/2", "1/0", "1,2,3", "3 4", "--1", "1.-5", "x", "-", ".", &"9".repeat(31)]
        {
            assert_eq!(typed(text), None, "{text}");
        }
    }

    #[test]
    fn a_short_decimal_is_given_beside_its_fraction() {
        let decimals = ["-1/40", "21/2", "1/3", "7"].map(|text| decimal(Fraction::read(text)?));
        assert_eq!(decimals, [Some("−0.025".into()), Some("10.5".into()), None, None]);
    }
}
