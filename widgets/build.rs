//! Turns each sentence in `words/` into a struct with a field for each `{value}` in it, so that a
//! missing sentence, a misnamed value or an unused sentence is a compile error.

#[path = "src/words/template.rs"]
mod template;

use std::{env, error::Error, fmt::Write, fs, path::Path};

use toml::{Table, Value};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut text = String::new();
    for file in walkdir::WalkDir::new("words").sort_by_file_name() {
        let path = file?.into_path();
        if path.extension().is_some_and(|extension| extension == "toml") && !path.is_symlink() {
            text += &(fs::read_to_string(path)? + "\n");
        }
    }
    let is_native = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let (mut code, mut all) = (String::new(), String::new());
    for (section, sentences) in text.parse::<Table>()? {
        // Only the browser gives notices, and hears a press that is no move.
        let only_in_browser = ["notice", "miss"].contains(&section.as_str());
        // A law's statement is found by its key, and a test sees that each law has one.
        let may_be_unused = (is_native && only_in_browser) || section == "laws";
        let unused = if may_be_unused { "#[allow(dead_code)]" } else { "" };
        writeln!(code, "{unused} pub(crate) mod {section} {{")?;
        for (name, sentence) in sentences.as_table().ok_or("a sentence outside a section")? {
            let key = format!("{section}.{name}");
            code +=
                &declare(&key, name, sentence, is_native).ok_or(format!("{key} is malformed"))?;
            write!(all, "&{section}::{name},")?;
        }
        writeln!(code, "}}")?;
    }
    writeln!(
        code,
        "/// Every sentence of this crate.\npub static SENTENCES: &[&Sentence] = &[{all}];"
    )?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), code)?)
}

fn declare(key: &str, name: &str, sentence: &Value, is_native: bool) -> Option<String> {
    let names = template::names(sentence)?;
    let english = template::template(sentence, &names)?;
    let list = |each: fn(&str) -> String| names.iter().copied().map(each).collect::<String>();
    let fields = list(|name| format!("pub {name}: &'a dyn std::fmt::Display,"));
    let values = list(|name| format!("self.{name},"));
    let known = if is_native { format!("{key:?}, &{names:?}, {english:?}") } else { String::new() };
    let (declared, elided, text) = match names.is_empty() {
        true => ("", "", "text()".into()),
        false => ("<'a>", "<'_>", format!("with(&[{values}])")),
    };
    Some(format!(
        "pub static {name}: super::Sentence = super::Sentence::new({known});
         pub struct {name}{declared} {{ {fields} }}
         impl {name}{elided} {{ pub fn text(self) -> String {{ {name}.{text} }} }}\n"
    ))
}
