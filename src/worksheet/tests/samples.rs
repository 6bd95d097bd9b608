//! A class with a term's work, for tests of what is printed and exported.

use crate::class::samples::{class, id};
use crate::class::{Audience, Class, ClassWork, Edit, Record, Supply, TaskPlan};
use crate::engine::{Cancel, Seed};
use crate::game::{Journal, Stage};
use crate::record::Attempt;
use crate::record::samples::win;

/// Ada has won three games at each of ten stages, one with a hint, and has not begun the last of nine tasks. Ben is new.
pub(crate) fn busy_class() -> (Class, ClassWork) {
    let (mut class, cancel) = (class(&["Ada/Red", "Ben"]), Cancel::new());
    class.apply(Edit::NameClass("3b".to_owned())).unwrap();
    let (ada, mut records) = (id(&class, "Ada"), Vec::new());
    for stage in Stage::all().take(10) {
        let plan = TaskPlan {
            audience: Audience::Child(ada),
            supply: Supply::Stage(stage),
            count: 3,
            is_different_for_each: false,
            due: Some(jiff::civil::date(2031, 2, 14)),
            help_limit: None,
        };
        let make = |seed| plan.clone().make(&class, Seed::new(seed), &cancel).unwrap();
        let (task, unplayed) = (make(1), make(2));
        for (index, givens) in task.puzzles_of(ada).iter().cloned().enumerate() {
            let attempt = Attempt { origin: task.origin(), givens, help: (index == 2).into(), ..win("Ada", 60) };
            records.push(Record::new(ada, records.len() as u32, &attempt, &Journal::default()));
        }
        match stage.number() {
            ..9 => class.apply(Edit::SetTask(task)).unwrap(),
            9 => class.apply(Edit::SetTask(unplayed)).unwrap(),
            _ => {}
        }
    }
    let work = ClassWork::merge(&class, &records, []);
    (class, work)
}
