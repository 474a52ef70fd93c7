//! Prints the licences of the crates that the program is built from, for `scripts/release`.

#[path = "../build/notices.rs"]
mod notices;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let options = ["--locked", "--filter-platform", "host-tuple"].map(String::from);
    let crates = cargo_metadata::MetadataCommand::new().other_options(options).exec()?.packages;
    let manifests: Vec<PathBuf> = crates.into_iter().map(|it| it.manifest_path.into()).collect();
    print!("{}", notices::gather(&[], manifests.iter())?);
    Ok(())
}
