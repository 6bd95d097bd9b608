//! A class in the middle of a lesson.

use std::time::Duration;

use super::school::plan;
use super::window::Window;
use crate::class::{Class, Edit, Record, SharedWork, Supply, TaskPlan, samples};
use crate::engine::{Cancel, Grid, Seed};
use crate::game::{Journal, Land};
use crate::record::{Attempt, Origin, Outcome};
use crate::ui::state::Action;
use crate::ui::work::ClassRequest;

pub(super) const NAMES: [&str; 30] = [
    "Ada",
    "Ben",
    "Chloé",
    "Dev",
    "Elif",
    "Finn",
    "Greta",
    "Hugo",
    "Inès",
    "Jonas",
    "Kai",
    "Lena",
    "Maximiliane",
    "Nia",
    "Omar",
    "Pia",
    "Quinn",
    "Rosa",
    "Sami",
    "Theo",
    "Uma",
    "Vito",
    "Wanda",
    "Xavi",
    "Yara",
    "Zoe",
    "Amir",
    "Bea",
    "Cem",
    "Dora",
];

fn attempt(
    class: &Class,
    (name, turn): (&str, u32),
    origin: Origin,
    givens: &Grid,
    (outcome, help): (Outcome, u32),
) -> Record {
    let attempt = Attempt::new(name.parse().unwrap(), origin, givens.clone(), outcome, Duration::from_secs(75));
    Record::new(samples::id(class, name), turn, &Attempt { help, ..attempt }, &Journal::default())
}

/// Thirty children in the groups Foxes and Owls, and a task of one puzzle. Ada has done it alone and has finished the
/// meadow, Ben has done it with help, Chloé is playing, Dev is stuck, and the others have not started.
pub(super) fn install(window: &mut Window) {
    let lines: Vec<_> =
        NAMES.iter().zip(["Foxes", "Owls"].iter().cycle()).map(|(name, group)| format!("{name}/{group}")).collect();
    let mut class = samples::class(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    let givens: Grid = ".42.3....1.....4".parse().unwrap();
    let supply = Supply::File { title: "Week 1".to_owned(), games: vec![givens.clone()] };
    let plan = TaskPlan { help_limit: Some(2), ..plan(supply, 1) };
    class.apply(Edit::SetTask(plan.make(&class, Seed::new(1), &Cancel::new()).unwrap())).unwrap();

    let at_task = |who, result| attempt(&class, who, Origin::Typed, &givens, result);
    let last = Land::Meadow.last();
    let of_stage = last.puzzle(Seed::new(1), &Cancel::new()).unwrap();
    let records = vec![
        attempt(&class, ("Ada", 1), Origin::Stage { number: last.number() }, of_stage.givens(), (Outcome::Done, 0)),
        at_task(("Ada", 2), (Outcome::Done, 0)),
        at_task(("Ben", 1), (Outcome::Done, 2)),
        at_task(("Chloé", 1), (Outcome::Tried, 0)),
        at_task(("Dev", 1), (Outcome::Tried, 0)),
        at_task(("Dev", 2), (Outcome::Tried, 0)),
    ];
    window
        .send(Action::Class(ClassRequest::Install(Box::new((class, SharedWork { records, ..SharedWork::default() })))));
}
