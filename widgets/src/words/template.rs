//! A sentence in the form that is filled in. The build script and a site's build both make these.

use toml::Value;

/// What stands between a sentence's form for one and its form for any other count.
pub const PLURAL: char = '\x1f';

fn forms(sentence: &Value) -> Option<Vec<&str>> {
    match sentence {
        Value::Table(forms) if forms.len() == 2 => {
            ["one", "other"].iter().map(|&form| forms.get(form)?.as_str()).collect()
        }
        _ => Some(vec![sentence.as_str()?]),
    }
}

/// The names of a sentence's values, with `count` first. Gives nothing if it is not a sentence.
pub fn names(sentence: &Value) -> Option<Vec<&str>> {
    let forms = forms(sentence)?;
    let braced = forms.iter().flat_map(|form| form.split('{').skip(1));
    let named = braced.filter_map(|rest| Some(rest.split_once('}')?.0));
    let mut names = Vec::from_iter(named.chain((forms.len() > 1).then_some("count")));
    names.sort_by_key(|&name| (name != "count", name));
    names.dedup();
    (names.len() < 9).then_some(names)
}

/// The sentence with each `{name}` as one character, from U+0001 on, for its place among `names`.
pub fn template(sentence: &Value, names: &[&str]) -> Option<String> {
    let place = |text: String, (place, name)| {
        text.replace(&format!("{{{name}}}"), &char::from(place).to_string())
    };
    Some((1u8..).zip(names).fold(forms(sentence)?.join(&PLURAL.to_string()), place))
}
