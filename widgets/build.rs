//! Turns `words/en.toml` into one struct a sentence, with a field for each `{value}` in it, so that
//! a missing sentence, a misnamed value or an unused sentence is a compile error.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use toml::{Table, Value};

const WORDS: &str = "words/en.toml";
/// The sentences of the games beyond Nim, in a crate that has any.
const BEYOND: &str = "words/beyond/en.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut text = fs::read_to_string(WORDS)?;
    if Path::new(BEYOND).exists() {
        text += &fs::read_to_string(BEYOND)?;
    }
    let mut code = String::new();
    for (section, sentences) in text.parse::<Table>()? {
        // Only the browser gives notices.
        let only = if section == "notice" { r#"#[cfg(target_arch = "wasm32")]"# } else { "" };
        writeln!(code, "{only} pub(crate) mod {section} {{")?;
        for (key, sentence) in sentences.as_table().ok_or("a sentence outside a section")? {
            code += &declare(key, sentence).ok_or(format!("{section}.{key} is malformed"))?;
        }
        writeln!(code, "}}")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), code)?)
}

fn declare(key: &str, sentence: &Value) -> Option<String> {
    let (one, other) = match sentence {
        Value::Table(forms) => (Some(forms.get("one")?.as_str()?), forms.get("other")?.as_str()?),
        _ => (None, sentence.as_str()?),
    };
    let mut names: BTreeSet<&str> = one.into_iter().chain([other]).flat_map(value_names).collect();
    names.extend(one.map(|_| "count"));
    let list = |each: fn(&str) -> String| names.iter().copied().map(each).collect::<String>();
    let fields = list(|name| format!("pub {name}: &'a dyn std::fmt::Display,"));
    let values = list(|name| format!("self.{name},"));
    // `{name}` becomes one character for its place, which is far less code at each use.
    let placed = |text: &str| {
        (1u8..).zip(&names).fold(text.to_owned(), |text, (place, name)| {
            text.replace(&format!("{{{name}}}"), &char::from(place).to_string())
        })
    };
    let (one, other) = (one.map(placed), placed(other));
    let (declared, elided) = if names.is_empty() { ("", "") } else { ("<'a>", "<'_>") };
    let template = match one {
        Some(one) => format!("super::plural(self.count, {one:?}, {other:?})"),
        None => format!("{other:?}"),
    };
    let text = if names.is_empty() {
        format!("super::plain({template})")
    } else {
        format!("super::fill({template}, &[{values}])")
    };
    (names.len() < 9).then_some(())?;
    Some(format!(
        "pub struct {key}{declared} {{ {fields} }}
         impl {key}{elided} {{
             pub fn text(self) -> String {{ {text} }}
         }}\n"
    ))
}

fn value_names(template: &str) -> impl Iterator<Item = &str> {
    template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
