//! A game as points and arrows.

use maud::{Markup, html};
use nimbook_course::kinds::graph::Graph;

use crate::{
    names::letter,
    words::{joined, listed},
};

const WIDTH: i32 = 300;
const RADIUS: i32 = 19;
/// The distance between one level and the next.
const RISE: i32 = 62;

/// Each point stands above all that it can move to. Lone points zigzag, so that arrows can pass them.
fn places(graph: &Graph) -> Vec<(i32, i32)> {
    let mut levels: Vec<i32> = Vec::new();
    for point in 0..graph.0.len() {
        levels.push(graph.targets(point).map(|other| levels[other] + 1).max().unwrap_or(0));
    }
    let top = levels.iter().copied().max().unwrap_or(0);
    let place = |(point, &level): (usize, &i32)| {
        let among = |levels: &[i32]| levels.iter().filter(|&&other| other == level).count() as i32;
        let across = match among(&levels) {
            1 => [70, 230, 110, 250, 50, 190][level as usize % 6],
            count => {
                10 + level % 2 * 30 + (WIDTH - 50) * (2 * among(&levels[..point]) + 1) / (2 * count)
            }
        };
        (across, RADIUS + 4 + RISE * (top - level))
    };
    levels.iter().enumerate().map(place).collect()
}

/// An arrow that stops at the edge of its target, and bends away from any point in its path.
fn arrow(from: (i32, i32), to: (i32, i32), places: &[(i32, i32)]) -> String {
    let length = |(x, y): (i32, i32)| (x * x + y * y).isqrt().max(1);
    let along = |bend: i32, step: i32| {
        let mix = |a: i32, b: i32, bend: i32| {
            (a * (16 - step) + b * step) / 16 + bend * step * (16 - step) / 128
        };
        (mix(from.0, to.0, bend), mix(from.1, to.1, 0))
    };
    let is_clear = |&bend: &i32| {
        let others = places.iter().filter(|&&place| place != from && place != to);
        others
            .flat_map(|place| (1..16).map(move |step| (place, along(bend, step))))
            .all(|(place, (x, y))| length((place.0 - x, place.1 - y)) > RADIUS + 6)
    };
    let bend = [0, 50, -50, 90, -90, 130, -130].into_iter().find(is_clear).unwrap_or(0);
    let control = ((from.0 + to.0) / 2 + bend, (from.1 + to.1) / 2);
    let towards = (control.0 - to.0, control.1 - to.1);
    let end = (
        to.0 + towards.0 * (RADIUS + 2) / length(towards),
        to.1 + towards.1 * (RADIUS + 2) / length(towards),
    );
    let wing = |side: i32| {
        let (x, y) = (towards.0 * 9 + side * towards.1 * 4, towards.1 * 9 - side * towards.0 * 4);
        format!("M{} {}l{} {}", end.0, end.1, x / length(towards), y / length(towards))
    };
    format!(
        "M{} {}Q{} {} {} {}{}{}",
        from.0,
        from.1,
        control.0,
        control.1,
        end.0,
        end.1,
        wing(1),
        wing(-1)
    )
}

/// The graph with the values that are known, and one point's arrows picked out.
pub fn draw(graph: &Graph, values: &[Option<u64>], focus: Option<usize>) -> Markup {
    let places = places(graph);
    let height = places.iter().map(|place| place.1).max().unwrap_or(0) + RADIUS + 4;
    let described = (0..graph.0.len()).map(|point| match graph.0[point] {
        0 => say!(graph.stuck, point = letter(point)),
        _ => say!(
            graph.arrows,
            point = letter(point),
            targets = listed(graph.targets(point).map(letter))
        ),
    });
    html! {
        div.tray {
            svg.graph role="img" aria-label=(joined(described, " ")) viewBox={ "0 0 " (WIDTH) " " (height) } {
                @for (point, &from) in places.iter().enumerate() {
                    @for other in graph.targets(point) { path.focus[focus == Some(point)] d=(arrow(from, places[other], &places)) {} }
                }
                @for (point, (&(x, y), value)) in places.iter().zip(values).enumerate() {
                    g.focus[focus == Some(point)].lost[*value == Some(0)] {
                        circle cx=(x) cy=(y) r=(RADIUS) {}
                        text x=(x) y=(y + 5) { (letter(point)) @if let Some(value) = value { ":" tspan { (value) } } }
                    }
                }
            }
        }
    }
}
