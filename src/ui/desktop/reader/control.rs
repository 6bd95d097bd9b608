//! A control as AccessKit knows it, and what each of AccessKit's actions means for it.

use accesskit::{Action, ActionData, ActionRequest, HasPopup, Node, NodeId, TextPosition, TextSelection, Toggled};

use crate::ui::kit::{Deed, Description, Role};

fn role(description: &Description) -> accesskit::Role {
    use accesskit::Role as To;
    match description.role {
        Role::Button => To::Button,
        Role::Choice => To::RadioButton,
        Role::Switch => To::Switch,
        Role::Tab => To::Tab,
        Role::MenuItem if description.state.is_chosen => To::MenuItemCheckBox,
        Role::Menu | Role::MenuItem => To::MenuItem,
        Role::TextField => To::TextInput,
        Role::Slider => To::Slider,
        Role::Cell => To::GridCell,
    }
}

fn position(slider: &Description) -> usize {
    slider.state.value.parse().unwrap_or_default()
}

pub(super) fn node(description: &Description, words: String) -> Node {
    let Description { id, state, unseen, .. } = description;
    let mut node = Node::new(role(description));
    node.set_label(words);
    node.set_author_id(id.as_str().replace(char::is_control, " "));
    match description.role {
        Role::Choice | Role::Switch => node.set_toggled(Toggled::from(state.is_chosen)),
        Role::MenuItem if state.is_chosen => node.set_toggled(Toggled::True),
        // Tabs stand in no tab list: Orca would leave the focus for the chosen tab of every new list.
        Role::Tab => node.set_selected(state.is_chosen),
        Role::Menu => {
            node.set_has_popup(HasPopup::Menu);
            node.set_expanded(state.is_chosen);
        }
        Role::Slider => {
            node.set_numeric_value(position(description) as f64);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(unseen.last as f64);
            node.set_numeric_value_step(1.0);
        }
        Role::Button | Role::MenuItem | Role::TextField | Role::Cell => {}
    }
    let actions: &[Action] = match description.role {
        Role::TextField => &[Action::SetValue],
        Role::Slider => &[Action::SetValue, Action::Increment, Action::Decrement],
        _ if state.is_enabled || unseen.takes_focus => &[Action::Click],
        _ => &[],
    };
    actions.iter().chain(unseen.takes_focus.then_some(&Action::Focus)).for_each(|&action| node.add_action(action));
    // A cell says that it is given. Called dimmed, it might be passed over.
    if !state.is_enabled && description.role != Role::Cell {
        node.set_disabled();
    }
    node
}

/// Gives a field the child that holds its text, through which typing is echoed and the caret is followed.
pub(super) fn text_run(field: &mut Node, description: &Description, id: NodeId) -> Node {
    let (text, caret) = (description.state.value.replace(char::is_control, " "), description.unseen.caret);
    let at = |character_index| TextPosition { node: id, character_index };
    field.set_children([id]);
    field.set_text_selection(TextSelection { anchor: at(caret.anchor), focus: at(caret.focus) });
    let after_spaces = text.chars().zip(1..=u8::MAX).filter(|&(sign, _)| sign == ' ').map(|(_, next)| next);
    let word_starts = std::iter::once(0).chain(after_spaces).filter(|&start| usize::from(start) < text.chars().count());
    let mut run = Node::new(accesskit::Role::TextRun);
    run.set_word_starts(word_starts.collect::<Vec<_>>());
    run.set_character_lengths(text.chars().map(|sign| sign.len_utf8() as u8).collect::<Vec<_>>());
    run.set_value(text);
    run
}

pub(super) fn deed(request: ActionRequest, description: &Description) -> Option<Deed> {
    Some(match (request.action, request.data) {
        (Action::Click, _) => Deed::Press,
        (Action::Focus, _) if description.unseen.takes_focus => Deed::Focus,
        (Action::SetValue, Some(ActionData::Value(text))) => Deed::Type(text.into()),
        (Action::SetValue, Some(ActionData::NumericValue(number))) => Deed::Slide(number.round() as usize),
        (Action::Increment, _) => Deed::Slide(position(description).saturating_add(1)),
        (Action::Decrement, _) => Deed::Slide(position(description).saturating_sub(1)),
        _ => return None,
    })
}
