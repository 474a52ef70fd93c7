//! One task for each generator and ending, in an order that never changes.

use nimbook_course::Task;
use nimbook_engine::{Ending, Position};

pub fn generators() -> Vec<Task> {
    let heaps = |sizes: &[u64]| Position::new(sizes);
    let mut tasks = vec![
        Task::ToBinary(45),
        Task::FromBinary(106),
        Task::SumDigits(heaps(&[9, 12, 7])),
        Task::SumNumber(heaps(&[10, 12])),
    ];
    for ending in Ending::BOTH {
        tasks.extend([
            Task::Verdicts(vec![heaps(&[5, 2, 6]), heaps(&[9, 9])], ending),
            Task::Move(heaps(&[6, 9, 10]), ending),
            Task::Move(heaps(&[1, 1, 6, 1]), ending),
            Task::MoveIfAny(heaps(&[5, 11, 14]), ending),
            Task::AllMoves(heaps(&[7, 4, 6]), ending),
            Task::AddHeap(heaps(&[6, 13]), ending),
            Task::Beat(heaps(&[2, 4, 7]), ending),
            Task::Blunder(heaps(&[6, 7, 3]), ending, Vec::new()),
        ]);
    }
    tasks
}
