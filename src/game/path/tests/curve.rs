//! Draws what the simulation measures, for the docs.

use crate::game::{Land, Route, Stage};
use crate::words::Language;

/// Over the puzzles of one stage.
#[derive(Default)]
pub(super) struct Means {
    pub(super) gaps: f64,
    pub(super) steps: f64,
    pub(super) rating: f64,
}

/// One of the charts, which stand above each other.
struct Panel {
    title: &'static str,
    colour: &'static str,
    tick: usize,
    ticks: usize,
    value: fn(&Means) -> f64,
}

const PANELS: [Panel; 3] = [
    Panel { title: "Gaps", colour: "#1f6fb2", tick: 20, ticks: 3, value: |means| means.gaps },
    Panel { title: "Steps, following the hints", colour: "#23804a", tick: 20, ticks: 3, value: |means| means.steps },
    Panel { title: "Rating", colour: "#b4491f", tick: 2, ticks: 4, value: |means| means.rating },
];
const LAND_COLOURS: [&str; 6] = ["#eef7df", "#fdf3d8", "#e0f1e6", "#efeae4", "#e4f0fb", "#ebe6f8"];
const MARGIN: f64 = 44.0;
const STAGE_WIDTH: f64 = 17.0;
const HEADER: f64 = 56.0;
const PLOT_HEIGHT: f64 = 110.0;
/// Above each plot, for its title.
const TITLE_HEIGHT: f64 = 34.0;
const BOTTOM: f64 = HEADER + PANELS.len() as f64 * (TITLE_HEIGHT + PLOT_HEIGHT);

/// From the first stage to the chains.
pub(super) fn stages() -> impl Iterator<Item = Stage> {
    Stage::all().take_while(|stage| stage.land() <= Land::Space)
}

pub(super) fn svg(means: &[Means]) -> String {
    let (width, height) = (right_edge() + MARGIN / 2.0, BOTTOM + 54.0);
    let mut parts = vec![
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
             font-family='Noto Sans, sans-serif' font-size='12' fill='#30343b'>"
        ),
        format!("<rect width='{width}' height='{height}' fill='white'/>"),
    ];
    parts.extend(Land::ALL.into_iter().zip(LAND_COLOURS).flat_map(|(land, colour)| band(land, colour)));
    for (number, panel) in (1..).zip(&PANELS) {
        parts.extend(panel.draw(HEADER + f64::from(number) * (TITLE_HEIGHT + PLOT_HEIGHT), means));
    }
    let numbered = stages().filter(|&stage| stage == Stage::FIRST || stage.number() % 5 == 0);
    parts.extend(numbered.map(|stage| text(centre(stage), BOTTOM + 20.0, "middle", stage.number())));
    parts.push(text(width / 2.0, BOTTOM + 42.0, "middle", "Stage. A filled dot teaches a technique."));
    parts.join("\n") + "\n</svg>\n"
}

fn centre(stage: Stage) -> f64 {
    MARGIN + (stage.number() as f64 - 0.5) * STAGE_WIDTH
}

fn right_edge() -> f64 {
    centre(Land::Space.last()) + STAGE_WIDTH / 2.0
}

fn text(x: f64, y: f64, anchor: &str, words: impl std::fmt::Display) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>")
}

fn bold(words: &str, colour: &str) -> String {
    format!("<tspan font-weight='bold' font-size='14' fill='{colour}'>{words}</tspan>")
}

fn band(land: Land, colour: &str) -> [String; 3] {
    let (left, width) = (centre(land.first()) - STAGE_WIDTH / 2.0, land.stages().count() as f64 * STAGE_WIDTH);
    let board = format!(
        "{0} × {0}{1}",
        land.first().size().side(),
        if land.first().has_pictures() { ", pictures" } else { "" }
    );
    [
        format!("<rect x='{left}' y='10' width='{width}' height='{}' fill='{colour}'/>", BOTTOM - 10.0),
        text(left + width / 2.0, 31.0, "middle", bold(&land.title(Language::English), "#30343b")),
        text(left + width / 2.0, 48.0, "middle", board),
    ]
}

impl Panel {
    fn draw(&self, floor: f64, means: &[Means]) -> Vec<String> {
        let height = |value: f64| floor - value / (self.tick * self.ticks) as f64 * PLOT_HEIGHT;
        let (colour, right) = (self.colour, right_edge());
        let mut parts = vec![text(MARGIN + 8.0, floor - PLOT_HEIGHT - 7.0, "start", bold(self.title, colour))];
        for value in (0..=self.ticks).map(|tick| tick * self.tick) {
            let (y, opacity) = (height(value as f64), if value == 0 { 0.6 } else { 0.12 });
            parts.push(format!("<path d='M{MARGIN} {y:.1}H{right}' stroke='#30343b' stroke-opacity='{opacity}'/>"));
            parts.push(text(MARGIN - 8.0, y + 4.0, "end", value));
        }
        let points = || {
            Route::Mainland
                .stages()
                .zip(means)
                .map(|(stage, means)| (stage, centre(stage), height((self.value)(means))))
        };
        let line: Vec<String> = points().map(|(_, x, y)| format!("{x},{y:.1}")).collect();
        parts.push(format!("<polyline points='{}' fill='none' stroke='{colour}' stroke-width='2'/>", line.join(" ")));
        parts.extend(points().map(|(stage, x, y)| {
            let fill = if stage.new_technique().is_some() { colour } else { "white" };
            format!("<circle cx='{x}' cy='{y:.1}' r='3.5' fill='{fill}' stroke='{colour}' stroke-width='1.5'/>")
        }));
        parts
    }
}
