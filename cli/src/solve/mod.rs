//! `nimbook solve`: a position explained in words, or as JSON.

mod json;
mod words;

use std::io::Write;

use anyhow::{Result, anyhow};
use nimbook_engine::{Ending, OutOfReach, Referee, Rulebook, Ruleset};
use nimbook_widgets::{GameName, describe, typing};

#[derive(clap::Args)]
pub struct Question {
    /// Whoever takes the last counter loses
    #[arg(long)]
    misere: bool,
    /// The game: nim, subtract:1,3,4, kayles, lasker, grundy, wythoff, moore:K, or any other of the book
    #[arg(long, value_name = "G", default_value = "nim", value_parser = |name: &str| GameName::try_from(name.to_owned()))]
    game: GameName,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    /// The heaps, each from 0 to 2^64 − 1, with spaces or commas between them
    #[arg(value_name = "HEAP", required = true)]
    heaps: Vec<String>,
}

impl Question {
    pub fn answer(&self, out: &mut impl Write) -> Result<()> {
        let position = typing::read(&self.heaps.join(" ")).map_err(|problem| anyhow!(problem))?;
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        let rulebook = Rulebook::new(self.game.0.clone(), ending);
        let solution = (self.game.0.solve(&position, ending))
            .map_err(|cause| anyhow!(refusal(&rulebook, cause)))?;
        match (self.json, &self.game.0) {
            (true, _) => json::write(&rulebook, &position, &solution, out)?,
            (false, Ruleset::Nim) => words::with_table(&rulebook, &position, out)?,
            (false, _) => words::with_values(&rulebook, &position, &solution, out)?,
        }
        Ok(out.flush()?)
    }
}

/// Why a position is not solved.
pub fn refusal(rulebook: &Rulebook, cause: OutOfReach) -> String {
    let game = rulebook.ruleset();
    match cause {
        OutOfReach::Shape if *game == Ruleset::Wythoff => {
            "wythoff is played with exactly two heaps".into()
        }
        OutOfReach::Shape => format!(
            "{game} is solved only for positions that fit its board. {}",
            describe::limits(rulebook)
        ),
        OutOfReach::Heap(limit) => format!(
            "no period of {game} has been proved, so its heaps are solved only up to {limit}"
        ),
        OutOfReach::Search
            if rulebook.ending() == Ending::Misere && rulebook.rules().can_loop() =>
        {
            format!(
                "in misère play {game} can go on for ever, so neither player can force a win. It is solved only in normal play."
            )
        }
        OutOfReach::Search => format!(
            "only a search can solve this position of {game}{}, and it would pass the limit of {} moves. Try fewer or smaller heaps.",
            if rulebook.ending() == Ending::Misere { " in misère play" } else { "" },
            Referee::MOST_MOVES
        ),
    }
}
