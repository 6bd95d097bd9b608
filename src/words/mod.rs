//! Every sentence that a player reads, from the Fluent catalogues in `assets/text`.

mod catalogue;
mod cell_rules;
mod explain;
mod ill_formed;
mod language;
mod names;
mod rules;
mod spoken;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{lookup, say};
pub(crate) use cell_rules::rules_by_cell;
pub(crate) use explain::{
    Frame, explain, explain_in_notation, explain_unnamed, in_notation, notation, outlined, paragraph, within,
};
pub(crate) use ill_formed::{rule_in_prose, why_ill_posed};
pub(crate) use language::Language;
pub(crate) use names::{Wording, date, duration, file_name, names_a_line};
pub(crate) use rules::{Statement, broken_rule, read_out, statements, ways_to_make};
pub(crate) use spoken::spoken;

/// Something that can be put into words for a player.
pub(crate) trait Tell {
    fn tell(&self, language: Language) -> String;
}
