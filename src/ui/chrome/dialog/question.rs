//! Every dialog that is only words and a choice.

use std::path::{Path, PathBuf};

use iced::Fill;
use iced::widget::{Column, column};

use super::parts::{Parts, cancel, close, guarded, paragraph, primary};
use super::pin;
use crate::engine::Grid;
use crate::format::Export;
use crate::record::Nickname;
use crate::sound::Silence;
use crate::store::StoreError;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::button;
use crate::ui::state::{Action, Destination, Prompt, Purpose, Resume, Session};
use crate::ui::style::Look;
use crate::ui::work::{Document, ExportedPuzzles, Request, export_caption};
use crate::words::{Language, Tell, file_name, say};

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
    Offer(Caption, Action),
    /// Enter cancels, because agreeing loses something.
    Risk(Caption, Action),
    List(Vec<(Caption, Action)>),
}

fn ask(title: String, text: String, answers: Answers) -> Question {
    Question { title, text, answers }
}

impl Question {
    pub(super) fn problem(language: Language, text: String) -> Self {
        ask(say!(language, "problem-title"), text, Answers::Ok)
    }

    pub(super) fn silence(language: Language, why: Silence) -> Self {
        ask(say!(language, "silence-title"), why.tell(language), Answers::Ok)
    }

    pub(super) fn about(language: Language) -> Self {
        ask(say!(language, "app-name"), say!(language, "about-text", version = env!("CARGO_PKG_VERSION")), Answers::Ok)
    }

    pub(super) fn solve(language: Language) -> Self {
        ask(
            say!(language, "solve-title"),
            say!(language, "solve-text"),
            Answers::Risk(caption!(language, "solve-yes"), Action::Reveal),
        )
    }

    pub(super) fn confirm(deed: Caption, consequence: String, action: Action) -> Self {
        ask(deed.text.clone(), consequence, Answers::Risk(deed.with_id("confirm"), action))
    }

    pub(super) fn discard(language: Language, givens: Grid) -> Self {
        ask(
            say!(language, "discard-title"),
            say!(language, "discard-text"),
            Answers::Risk(caption!(language, "discard-yes"), Action::Discard(givens)),
        )
    }

    pub(super) fn quit_unsaved(language: Language, cause: &StoreError) -> Self {
        ask(
            say!(language, "unsaved-title"),
            cause.tell(language),
            Answers::Risk(caption!(language, "unsaved-quit"), Action::Exit),
        )
    }

    pub(super) fn unread(language: Language, cause: &StoreError, destination: Destination) -> Self {
        let open = |resume| Action::Open(Box::new(destination.clone()), resume);
        let answers = vec![
            (caption!(language, "try-again"), open(Resume::LATEST)),
            (caption!(language, "unread-afresh"), open(Resume::Nothing)),
        ];
        ask(say!(language, "unread-title"), cause.tell(language), Answers::List(answers))
    }

    pub(super) fn remove(language: Language, player: Nickname) -> Self {
        let (title, text) = (say!(language, "remove-title", name = player.to_string()), say!(language, "remove-text"));
        ask(title, text, Answers::Risk(caption!(language, "remove-yes"), guarded(Request::Remove(player))))
    }

    pub(super) fn erase(session: &Session, player: Nickname) -> Self {
        let language = session.language();
        let (title, text) = (say!(language, "erase-title", name = player.to_string()), say!(language, "erase-text"));
        let request = Request::Erase { player, games_file: session.library().map(|library| library.path.clone()) };
        ask(title, text, Answers::Risk(caption!(language, "erase-for-good"), guarded(request)))
    }

    pub(super) fn pin_settings(session: &Session) -> Self {
        let language = session.language();
        let answers = vec![
            (caption!(language, "pin-change"), Action::guarded(Prompt::NewPin)),
            (caption!(language, "pin-remove"), guarded(Request::SetPin(None))),
        ];
        ask(say!(language, "pin-settings-title"), pin::limits(session), Answers::List(answers))
    }

    pub(super) fn replace(language: Language, document: Document, path: PathBuf) -> Self {
        let text = say!(language, "replace-text", file = path.display().to_string());
        let action = Action::UsePath { purpose: Purpose::Save(document), path, confirmed: true };
        ask(say!(language, "replace-title"), text, Answers::Risk(caption!(language, "replace-yes"), action))
    }

    pub(super) fn saved(language: Language, path: &Path) -> Self {
        let text = say!(language, "saved-text", file = path.display().to_string());
        ask(
            say!(language, "saved-title"),
            text,
            Answers::Offer(caption!(language, "saved-open"), Action::Launch(path.to_owned())),
        )
    }

    pub(super) fn keep(session: &Session, givens: Grid) -> Self {
        let language = session.language();
        let open = session.library().filter(|library| !library.read_only).map(|library| {
            let request = Request::Keep(library.path.clone(), givens.clone());
            (caption!(language, "keep-in", file = file_name(&library.path)), Action::Ask(request))
        });
        let others = [
            (caption!(language, "keep-in-other"), Action::Choose(Purpose::KeepInExisting(givens.clone()))),
            (caption!(language, "keep-in-new"), Action::Choose(Purpose::KeepInNew(givens))),
        ];
        ask(
            say!(language, "keep-title"),
            say!(language, "keep-text"),
            Answers::List(open.into_iter().chain(others).collect()),
        )
    }

    pub(super) fn export(language: Language, puzzles: &ExportedPuzzles) -> Self {
        let save = |export| Action::Choose(Purpose::Save(Document::Puzzles(puzzles.clone(), export)));
        let formats =
            [Export::Games, Export::Line, Export::Sdm, Export::Sdk, Export::OpenSudoku, Export::FPuzzles, Export::Link];
        let grids = puzzles.grids();
        let fitting = formats.into_iter().filter(|export| grids.iter().all(|grid| export.keeps_rules_of(grid)));
        let answers = fitting.map(|export| (export_caption(export, language), save(export)));
        ask(
            say!(language, "export-title"),
            say!(language, "export-text", count = grids.len()),
            Answers::List(answers.collect()),
        )
    }

    pub(super) fn parts(&self, look: Look) -> Parts<'_> {
        let mut body = column![paragraph(look, self.text.clone())];
        let choice = |caption: &Caption, action: &Action| button(look, caption.clone()).on_press(close(action.clone()));
        let ok = caption!(look.language, "ok");
        let buttons = match &self.answers {
            Answers::Ok => vec![primary(look, ok, close(Action::None))],
            Answers::Offer(caption, action) => {
                vec![primary(look, caption.clone(), close(action.clone())), choice(&ok, &Action::None)]
            }
            Answers::Risk(caption, action) => vec![cancel(look), choice(caption, action)],
            Answers::List(answers) => {
                let choices = answers.iter().map(|(caption, action)| choice(caption, action).width(Fill).into());
                body = body.push(Column::with_children(choices).spacing(6));
                vec![cancel(look)]
            }
        };
        Parts { body, buttons }
    }
}
