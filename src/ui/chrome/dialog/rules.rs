//! All the rules of a variant.

use iced::widget::Column;

use crate::engine::Rules;
use crate::ui::board::legend;
use crate::ui::style::Look;
use crate::words::{Language, Statement, read_out, say, statements};

pub(super) fn view<'a, M: 'a>(look: Look, rules: &Rules) -> Column<'a, M> {
    let mut all = statements(rules, look.language);
    let first_rule = all.iter().position(|statement| statement.kind.is_some()).unwrap_or(0);
    all.insert(first_rule, Statement { kind: None, text: say!(look.language, "rule-classic") });
    legend(look, all, look.text_size())
}

pub(super) fn speech(rules: &Rules, language: Language) -> String {
    [say!(language, "rule-classic"), read_out(rules, language)].join(" ")
}
