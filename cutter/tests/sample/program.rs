//! A program to cut: two entries that share a large table, and one that goes through another.

use nimbook_entry::entry;

trait Game {
    fn value(&self, heap: usize) -> u32;
}

static SQUARES: [u32; 1000] = {
    let (mut squares, mut number) = ([0; 1000], 0);
    while number < 1000 {
        squares[number] = (number * number) as u32;
        number += 1;
    }
    squares
};

struct Square;
struct Neighbour;
struct Twice;

impl Game for Square {
    fn value(&self, heap: usize) -> u32 {
        SQUARES[heap]
    }
}

impl Game for Neighbour {
    fn value(&self, heap: usize) -> u32 {
        SQUARES[heap + 1]
    }
}

impl Game for Twice {
    fn value(&self, heap: usize) -> u32 {
        2 * play(0, heap)
    }
}

#[unsafe(no_mangle)]
extern "C" fn play(game: u32, heap: usize) -> u32 {
    match game {
        0 => entry!(Square, &Square as &dyn Game).value(heap),
        1 => entry!(Neighbour, &Neighbour as &dyn Game).value(heap),
        2 => entry!(Twice, &Twice as &dyn Game).value(heap),
        _ => 7,
    }
}
