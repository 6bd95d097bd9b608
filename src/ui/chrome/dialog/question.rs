//! Every dialog that is only words and a choice.

use std::path::{Path, PathBuf};

use iced::Fill;
use iced::widget::{Column, column};

use super::{Dialog, Parts, cancel, close, paragraph, primary};
use crate::engine::Grid;
use crate::format::Export;
use crate::record::Nickname;
use crate::store::StoreError;
use crate::ui::file_name;
use crate::ui::kit::button;
use crate::ui::state::{Action, Destination, Purpose, Resume, Session};
use crate::ui::style::Look;
use crate::ui::work::{Document, Puzzles, Request};
use crate::words::{Language, Tell, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Question {
    pub(super) title: String,
    text: String,
    answers: Answers,
}

#[derive(Debug, Clone, PartialEq)]
enum Answers {
    Ok,
    /// Something to do next, or just OK.
    Offer(String, Action),
    /// Enter cancels, because agreeing loses something.
    Risk(String, Action),
    List(Vec<(String, Action)>),
}

fn ask(title: String, text: String, answers: Answers) -> Action {
    Dialog::Question(Question { title, text, answers }).into()
}

impl Question {
    pub(in crate::ui) fn problem(language: Language, text: String) -> Action {
        ask(say!(language, "problem-title"), text, Answers::Ok)
    }

    pub(in crate::ui) fn about(language: Language) -> Action {
        ask(say!(language, "app-name"), say!(language, "about-text", version = env!("CARGO_PKG_VERSION")), Answers::Ok)
    }

    pub(in crate::ui) fn solve(language: Language) -> Action {
        ask(
            say!(language, "solve-title"),
            say!(language, "solve-text"),
            Answers::Risk(say!(language, "solve-yes"), Action::Reveal),
        )
    }

    pub(in crate::ui) fn discard(language: Language, givens: Grid) -> Action {
        ask(
            say!(language, "discard-title"),
            say!(language, "discard-text"),
            Answers::Risk(say!(language, "discard-yes"), Action::Discard(givens)),
        )
    }

    pub(in crate::ui) fn quit_unsaved(language: Language, cause: &StoreError) -> Action {
        ask(
            say!(language, "unsaved-title"),
            cause.tell(language),
            Answers::Risk(say!(language, "unsaved-quit"), Action::Exit),
        )
    }

    /// What is stored could not be read, which does not mean that there is nothing.
    pub(in crate::ui) fn unread(language: Language, cause: &StoreError, destination: Destination) -> Action {
        let open = |resume| Action::Open(Box::new(destination.clone()), resume);
        let answers = vec![
            (say!(language, "try-again"), open(Resume::LATEST)),
            (say!(language, "unread-afresh"), open(Resume::Nothing)),
        ];
        ask(say!(language, "unread-title"), cause.tell(language), Answers::List(answers))
    }

    pub(in crate::ui) fn remove(session: &Session, player: Nickname) -> Action {
        let language = session.language();
        let (title, text) = (say!(language, "remove-title", name = player.to_string()), say!(language, "remove-text"));
        let request = Request::Remove { player, games_file: session.library().map(|library| library.path.clone()) };
        ask(title, text, Answers::Risk(say!(language, "remove-yes"), Action::Ask(request)))
    }

    pub(in crate::ui) fn replace(language: Language, document: Document, path: PathBuf) -> Action {
        let text = say!(language, "replace-text", file = path.display().to_string());
        let action = Action::UsePath { purpose: Purpose::Save(document), path, confirmed: true };
        ask(say!(language, "replace-title"), text, Answers::Risk(say!(language, "replace-yes"), action))
    }

    pub(in crate::ui) fn saved(language: Language, path: &Path) -> Action {
        let text = say!(language, "saved-text", file = path.display().to_string());
        ask(
            say!(language, "saved-title"),
            text,
            Answers::Offer(say!(language, "saved-open"), Action::Launch(path.to_owned())),
        )
    }

    pub(in crate::ui) fn keep(session: &Session, givens: Grid) -> Action {
        let language = session.language();
        let open = session.library().filter(|library| !library.read_only).map(|library| {
            let request = Request::Keep(library.path.clone(), givens.clone());
            (say!(language, "keep-in", file = file_name(&library.path)), Action::Ask(request))
        });
        let others = [
            (say!(language, "keep-in-other"), Action::Choose(Purpose::KeepInExisting(givens.clone()))),
            (say!(language, "keep-in-new"), Action::Choose(Purpose::KeepInNew(givens))),
        ];
        ask(
            say!(language, "keep-title"),
            say!(language, "keep-text"),
            Answers::List(open.into_iter().chain(others).collect()),
        )
    }

    pub(in crate::ui) fn export(language: Language, puzzles: &Puzzles) -> Action {
        let save = |export| Action::Choose(Purpose::Save(Document::Puzzles(puzzles.clone(), export)));
        let formats = [Export::Games, Export::Line, Export::Sdm, Export::Sdk, Export::OpenSudoku];
        let answers = formats.map(|export| (export.tell(language), save(export)));
        ask(
            say!(language, "export-title"),
            say!(language, "export-text", count = puzzles.grids().len()),
            Answers::List(answers.into()),
        )
    }

    pub(super) fn parts(&self, look: Look) -> Parts<'_> {
        let mut body = column![paragraph(look, self.text.clone())];
        let choice = |text: &String, action: &Action| button(look, text).on_press(close(action.clone()));
        let buttons = match &self.answers {
            Answers::Ok => vec![primary(look, say!(look.language, "ok"), close(Action::None))],
            Answers::Offer(text, action) => vec![
                primary(look, text.clone(), close(action.clone())),
                choice(&say!(look.language, "ok"), &Action::None).into(),
            ],
            Answers::Risk(text, action) => vec![cancel(look), choice(text, action).into()],
            Answers::List(answers) => {
                let choices = answers.iter().map(|(text, action)| choice(text, action).width(Fill).into());
                body = body.push(Column::with_children(choices).spacing(6));
                vec![cancel(look)]
            }
        };
        (body, buttons)
    }
}
