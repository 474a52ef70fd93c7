//! Writes a form's export for a made-up class: `made_up_class LINK < NAMES`, with a name on each line.

#[path = "../tests/classroom/pupils.rs"]
mod pupils;

use std::{env, error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let assignment = nimbook_classroom::read_link(&env::args().nth(1).unwrap_or_default())?;
    let mut form = csv::Writer::from_writer(io::stdout());
    form.write_record(["Timestamp", "Your name", "Your code"])?;
    for (name, skill) in io::stdin().lines().zip([100, 55, 80, 30, 90, 65, 10].into_iter().cycle())
    {
        let code = pupils::hand_in(&assignment, &name?, skill);
        form.write_record([&code.made.to_string(), &code.name, &code.code()])?;
    }
    Ok(form.flush()?)
}
