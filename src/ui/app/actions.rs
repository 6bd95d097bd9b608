//! Turning actions into tasks.

use std::sync::Arc;

use iced::Task;

use super::App;
use super::message::Message;
use crate::config::Config;
use crate::engine::Grid;
use crate::game::Journal;
use crate::record::{Attempt, Player};
use crate::store;
use crate::ui::screen::{self, Event, Screen, Screens, analysis, bad_config, lesson, welcome};
use crate::ui::state::{Action, Notice, Prompt};
use crate::ui::work::{Opening, Request, Worker, Write};
use crate::words::{Tell, say};

impl App {
    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::None => {}
            Action::Command(command) if self.available().has(&command) => return self.command(command),
            Action::Command(_) => {}
            Action::Run(job) => {
                let (ticket, done) = self.jobs.start(job, self.session.language(), self.now);
                return Task::future(done).then(move |done| {
                    done.map_or(Task::none(), |done| Task::done(Message::Finished(ticket, Box::new(done))))
                });
            }
            Action::Stop => {
                self.jobs.stop_awaited();
                self.tell_screen(Event::Stopped);
            }
            Action::Ask(request) => return self.ask(request),
            Action::Class(request) => return self.ask_class(request),
            Action::Show(prompt) => self.chrome.show(prompt, &self.session),
            Action::Guarded(action) => return self.guard(*action),
            Action::Choose(purpose) => return self.choose(purpose),
            Action::UsePath { purpose, path, confirmed } => return self.use_path(purpose, path, confirmed),
            Action::Launch(path) => {
                if let Err(error) = open::that_detached(&path) {
                    let text = say!(
                        self.session.language(),
                        "launch-failed",
                        file = path.display().to_string(),
                        cause = error.to_string()
                    );
                    self.session.notices.push(Notice::warning(text));
                }
            }
            Action::Open(destination, resume) => return self.open(*destination, resume),
            Action::Record(attempt) => return self.record(attempt),
            Action::Reveal => {
                if let Screen::Play(play) = &mut self.screens.current {
                    let action = play.reveal(&self.session);
                    return self.perform(action);
                }
            }
            Action::Discard(givens) => return self.discard(givens),
            Action::EnterStage(stage) => return self.enter_stage(stage),
            Action::PlayStage(stage) => return self.play_stage(stage),
            Action::StudyStage(stage) => return self.study_stage(stage),
            Action::Study(chosen) => return self.visit(lesson::State::new(chosen, self.session.seed)),
            Action::Learnt(lesson) => {
                return self.change_player(|player| player.lessons.extend([lesson.name().to_owned()]));
            }
            Action::Practise(technique) => return self.visit(lesson::State::practising(technique, self.session.seed)),
            Action::Analyse(question) => return self.visit(analysis::State::new(*question)),
            Action::TakeBack(play) => {
                let left = self.back();
                if let Screen::Play(game) = &mut self.screens.current {
                    game.take(*play, &self.session);
                }
                return left;
            }
            Action::CopyText(text) => return iced::clipboard::write(text),
            Action::CopyPicture(picture) => {
                if let Err(cause) = self.desktop.clipboard.put(&picture) {
                    return self
                        .perform(Prompt::Problem(say!(self.session.language(), "copy-failed", cause = cause)).into());
                }
            }
            Action::EnterRoom => return self.enter_room(),
            Action::DismissNotice => self.session.notices.dismiss(),
            Action::Configure { with_defaults } => return self.configure(with_defaults),
            Action::Exit => return iced::exit(),
        }
        Task::none()
    }

    pub(super) fn ask(&self, request: Request) -> Task<Message> {
        let Some(worker) = &self.worker else { return Task::none() };
        let is_last = request == Request::Finish;
        Task::future(worker.send(request)).then(move |reply| match reply {
            Ok(reply) => Task::done(Message::Stored(Box::new(reply))),
            // The window must close even if the worker has died.
            Err(_) if is_last => iced::exit(),
            Err(_) => Task::none(),
        })
    }

    pub(super) fn change_player(&mut self, change: impl FnOnce(&mut Player)) -> Task<Message> {
        let Some(player) = self.session.player_mut() else { return Task::none() };
        let before = player.clone();
        change(player);
        let write = Write::Card { before, after: player.clone() };
        self.ask(Request::Write(write))
    }

    /// Tells the game on screen whether the player is with it, and saves the game or the draft if it has changed.
    pub(super) fn save_progress(&mut self, is_present: bool) -> Task<Message> {
        let write = match &mut self.screens.current {
            Screen::Play(play) => {
                play.set_present(is_present);
                if !is_present {
                    self.session.as_left.insert(play.game.puzzle().givens().clone(), play.game.journal().clone());
                }
                play.take_save().inspect(|save| self.session.note_save(save.clone())).map(Box::new).map(Write::Game)
            }
            Screen::Editor(editor) => {
                self.session.current.clone().zip(editor.take_draft()).map(|(player, grid)| Write::Draft(player, grid))
            }
            _ => None,
        };
        write.map_or(Task::none(), |write| self.ask(Request::Write(write)))
    }

    fn record(&mut self, attempt: Box<(Attempt, Journal)>) -> Task<Message> {
        self.session.saves.retain(|save| !save.is_ended_by(&attempt.0, &attempt.1));
        Arc::make_mut(&mut self.session.local_history).push(attempt.0.clone());
        self.session.retrace_path();
        let recorded = self.ask(Request::Write(Write::Attempt(attempt)));
        Task::batch([recorded, self.refresh_saves(), self.perform(self.refresh())])
    }

    fn discard(&mut self, givens: Grid) -> Task<Message> {
        let Some(player) = self.session.current.clone() else { return Task::none() };
        self.session.saves.retain(|save| save.givens != givens);
        self.screens.forget_game(&givens);
        Task::batch([self.ask(Request::Write(Write::Discard(player, givens))), self.refresh_saves()])
    }

    fn configure(&mut self, with_defaults: bool) -> Task<Message> {
        let config = match if with_defaults { Config::fallback() } else { Config::load(self.launch.config.as_deref()) }
        {
            Ok(config) => config,
            Err(error) => return self.start_over(bad_config::State(error)),
        };
        for warning in &config.warnings {
            self.session.notices.push(Notice::warning(warning.tell(self.session.language())));
        }
        self.session.hearing.muted.clone_from(&config.muted);
        self.worker = Some(Worker::start(store::open(&config)));
        self.screens = Screens::default();
        let class = self.open_class(&config);
        let path = self.launch.file.clone().or(config.games_file);
        let library = Request::Library { path, layout: self.launch.layout, why: Opening::First };
        let stored = Task::batch([Request::Players, library, Request::History].map(|request| self.ask(request)));
        Task::batch([class, stored])
    }

    /// Signs in the player whom the command line names. It waits for the first replies, which tell who is known.
    pub(super) fn greet(&mut self) -> Task<Message> {
        let is_known = self.has_heard_the_store && !self.class.is_loading();
        let named = self.launch.player.take_if(|_| is_known).map(welcome::Message::Named);
        named.map_or(Task::none(), |named| self.route(Message::Screen(screen::Message::Welcome(named))))
    }
}
