//! Skills over the term, as one small plot each.

use maud::{Markup, html};
use nimbook_widgets::words::joined;

use crate::{
    results::decimal,
    term::{Grid, Trend},
};

/// The heights of 100% and of 0%, and of the numbers under them, in pixels.
const TOP: f64 = 8.0;
const BOTTOM: f64 = 68.0;
const NUMBERS: f64 = 84.0;
/// No more assignments than this are numbered along a plot.
const MOST_NUMBERS: usize = 8;

/// Where a column stands across a plot. The scale's labels take up the start.
fn across(column: usize, columns: usize) -> String {
    format!("{:.1}%", 16.0 + 84.0 * (column as f64 + 0.5) / columns as f64)
}

fn height(share: u32) -> String {
    format!("{:.1}", BOTTOM - (BOTTOM - TOP) * f64::from(share) / 10_000.0)
}

fn points(trend: &Trend) -> Vec<(usize, u32)> {
    trend
        .shares
        .iter()
        .enumerate()
        .filter_map(|(column, share)| Some((column, (*share)?)))
        .collect()
}

fn series(class: &str, trend: &Trend) -> Markup {
    let (points, x) = (points(trend), |column| across(column, trend.shares.len()));
    html! {
        g class=(class) {
            @for pair in points.windows(2) { line x1=(x(pair[0].0)) y1=(height(pair[0].1)) x2=(x(pair[1].0)) y2=(height(pair[1].1)) {} }
            @for &(column, share) in &points { circle cx=(x(column)) cy=(height(share)) r="4" {} }
        }
    }
}

/// A plot for each of `own`, with the same skill in `others` behind it.
pub fn trends(grid: &Grid, own: &[Trend], others: &[Trend]) -> Markup {
    let columns = grid.columns.len();
    let spoken = |trend| {
        let point = |(column, share): (usize, u32)| {
            say!(term.point, title = grid.columns[column].title, percent = decimal(share))
        };
        joined(points(trend).into_iter().map(point), "; ")
    };
    html! {
        div.trends {
            @for trend in own {
                figure {
                    figcaption { (trend.title) " " b { (say!(term.percent, percent = (trend.overall + 50) / 100)) } }
                    svg role="img" aria-label=(spoken(trend)) height=(NUMBERS + 4.0) {
                        @for percent in [0, 50, 100] {
                            line.scale x1="16%" x2="100%" y1=(height(100 * percent)) y2=(height(100 * percent)) {}
                            text x="14%" y=(height(100 * percent)) dy="4" text-anchor="end" { (percent) }
                        }
                        @for column in (0..columns).step_by(columns.div_ceil(MOST_NUMBERS)) { text x=(across(column, columns)) y=(NUMBERS) text-anchor="middle" { (column + 1) } }
                        @for other in others.iter().filter(|other| other.title == trend.title) { (series("others", other)) }
                        (series("own", trend))
                    }
                }
            }
        }
    }
}
