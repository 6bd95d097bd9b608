//! A walk through every screen and dialog, in any language.

use iced::keyboard::key::Named;

use super::guard::give;
use super::islands::finish_the_beach;
use super::lessons::{answer, open_before, watch_the_example};
use super::pupils;
use super::school::{kind, plan, thirty};
use super::window::{GAMES, Window, folder_with};
use crate::class::{Edit, Supply, TaskPlan};
use crate::engine::drawing::samples::{medley, small_killer};
use crate::engine::{Level, Seed, Size};
use crate::game::{Land, Lesson, PuzzleKind, Stage};
use crate::record::{Appearance, Symbols};
use crate::ui::app::Message;
use crate::ui::chrome::{self, menu};
use crate::ui::input::{Command, Tool};
use crate::ui::state::{Action, Prompt};
use crate::ui::work::Job;
use crate::words::Language;

/// Calls `look` with a name at each stop, after so many presses of Larger.
pub(super) fn tour(
    language: Language,
    width: u16,
    height: u16,
    larger: usize,
    look: &mut dyn FnMut(&str, &mut Window),
) {
    let open = |games: &str, backend| {
        let mut window = Window::open(folder_with(games, backend));
        window.resize(width, height);
        window.send(Command::Language(Some(language)));
        (0..larger).for_each(|_| window.send(Command::Larger));
        window
    };
    look("bad-config", &mut open(GAMES, "paper"));
    let mut window = open(include_str!("../../../assets/built-in-games.txt"), "text");
    look("welcome", &mut window);
    window.sign_in("Tourist");
    look("library", &mut window);
    let mut stop = |name: &str, window: &mut Window| look(name, window);
    first_game(&mut window, &mut stop);
    dialogs(&mut window, &mut stop);
    large_games(&mut window, &mut stop);
    the_desk(&mut window, &mut stop);
    other_screens(&mut window, &mut stop);
    variants(&mut window, &mut stop);
    the_path(&mut window, &mut stop);
    the_variants(&mut window, &mut stop);

    let mut window = open(&GAMES.replace("2 0 0 0", "2 0 0").repeat(5), "text");
    window.sign_in("Wolfgang Amadeus Mozart");
    look("long-library", &mut window);
    a_childs_task(&mut open(GAMES, "text"), look);
    removal_and_pin(&mut window, look);
    the_room(&mut open(GAMES, "text"), look);
}

type Stop<'a> = dyn FnMut(&str, &mut Window) + 'a;

fn first_game(window: &mut Window, look: &mut Stop<'_>) {
    window.write("5");
    window.press(Named::Enter);
    look("game", window);
    window.send(Command::Symbols(Symbols::Pictures));
    window.write("hhhhhhhh");
    look("picture-hint", window);
    window.send(Command::FillNotes);
    window.send(Command::Symbols(Symbols::Both));
    look("pictures-with-numbers", window);
    window.send(Command::Symbols(Symbols::Numbers));
    window.write("p");
    look("paused", window);
    window.write("p");
    window.wait(40);
    window.fill();
    let right = window.game().board().digits();
    window.write("1");
    window.write(if window.game().board().digits() == right { "2" } else { "" });
    window.send(Command::Check);
    look("wrong-check", window);
    window.write("0");
    window.fill();
    window.send(Command::Check);
    window.wait(2);
    look("won", window);
    window.click_id("win-replay");
    window.press(Named::PageDown);
    look("replay", window);
}

fn dialogs(window: &mut Window, look: &mut Stop<'_>) {
    window.send(Command::Today);
    for path in ["menu-file", "menu-game", "menu-edit", "menu-view", "menu-view menu-theme", "menu-view menu-language"]
    {
        path.split(' ').for_each(|id| window.click_id(id));
        look(path.rsplit(' ').next().unwrap(), window);
        window.send(Message::Chrome(chrome::Message::Menu(menu::Message::Close)));
    }
    for command in [Command::Keys, Command::About, Command::Solve, Command::Keep, Command::Export, Command::Open] {
        window.send(command.clone());
        look(&format!("dialog-{command:?}").to_lowercase(), window);
        window.press(Named::Escape);
    }
    window.send(Command::SwitchPlayer);
    look("players", window);
    window.send(Action::Show(Prompt::Profile(window.app.session.players[0].clone())));
    look("dialog-profile", window);
    window.press(Named::Escape);
}

fn removal_and_pin(window: &mut Window, look: &mut Stop<'_>) {
    let player = window.app.session.players[0].nickname.clone();
    window.send(Action::Show(Prompt::Remove(player.clone())));
    look("dialog-remove", window);
    window.click_id("remove-yes");
    window.click_id("welcome-change");
    look("player-removed", window);
    window.click_id("removed-players");
    look("dialog-removed", window);
    window.click_id(&format!("erase-{player}"));
    look("dialog-erase", window);
    window.send(Action::Show(Prompt::NewPin));
    give(window, "123");
    look("dialog-new-pin", window);
    ["4", "1234"].into_iter().for_each(|pin| give(window, pin));
    window.send(Action::Show(Prompt::PinSettings));
    look("dialog-pin-settings", window);
    window.send(Action::Show(Prompt::Unlock(Box::new(Action::None))));
    give(window, "1");
    window.write("123456789012");
    look("dialog-pin", window);
}

fn large_games(window: &mut Window, look: &mut Stop<'_>) {
    for (size, level) in
        [(Size::Six, Level::Easy), (Size::Twelve, Level::Easy), (Size::Sixteen, Level::Easy), (Size::Nine, Level::Hard)]
    {
        window.send(Action::Run(Job::fresh(PuzzleKind::new(size, level), Seed::new(1))));
        window.send(Command::FillNotes);
        window.write("hhh");
        window.send(Command::Appearance(if size == Size::Nine { Appearance::Dark } else { Appearance::Light }));
        look(&format!("game-{}", size.side()), window);
    }
    window.send(Command::Appearance(Appearance::Light));
}

fn the_desk(window: &mut Window, look: &mut Stop<'_>) {
    window.send(Action::Run(Job::fresh(PuzzleKind::new(Size::Nine, Level::Expert), Seed::new(1))));
    window.scribble();
    window.write("v");
    look("desk", window);
    for path in ["menu-tools", "menu-tools menu-marking", "menu-tools menu-copy"] {
        path.split(' ').for_each(|id| window.click_id(id));
        look(path.rsplit(' ').next().unwrap(), window);
        window.send(Message::Chrome(chrome::Message::Menu(menu::Message::Close)));
    }
    window.send(Command::Tool(Tool::SetCheckpoint("Plan B".to_owned())));
    for tool in [Tool::Checkpoints, Tool::StepsNow, Tool::SolutionPath, Tool::Practise, Tool::Order] {
        window.send(Command::Tool(tool.clone()));
        look(&format!("tool-{tool:?}").to_lowercase(), window);
        window.press(Named::Escape);
    }
}

fn other_screens(window: &mut Window, look: &mut Stop<'_>) {
    for command in [Command::Watch, Command::NewPuzzle, Command::Print, Command::Learn, Command::Scores] {
        window.send(command.clone());
        window.wait(2);
        look(&format!("{command:?}").to_lowercase(), window);
    }
    window.send(Command::Print);
    ["print-stage", "print-cut-outs"].into_iter().for_each(|id| window.click_id(id));
    look("print-stage", window);
    window.send(Command::Scores);
    for page in ["ranking", "class"] {
        window.click_id(&format!("scores-{page}"));
        look(page, window);
    }
    window.send(Command::TypeIn);
    window.write("53007");
    look("editor", window);
    window.send(Action::Study(Lesson::LockedDigits));
    window.press(Named::PageDown);
    look("lesson", window);
    window.click_id("practice-start");
    look("practice", window);
    answer(window);
    look("exercise-done", window);
    window.send(Action::Study(Lesson::Wings));
    look("open-lesson", window);
    window.click_id("practice-start");
    look("open-practice", window);
    answer(window);
    look("lesson-done", window);
    let naked = Stage::all().find(|stage| stage.new_lesson() == Some(Lesson::NakedSingles)).unwrap();
    open_before(window, naked);
    look("stage-lesson", window);
    watch_the_example(window);
    look("stage-practice", window);
}

fn variants(window: &mut Window, look: &mut Stop<'_>) {
    window.play_givens(small_killer());
    window.enter(1, 2, "3");
    look("killer-clash", window);
    window.send(Command::Watch);
    look("killer-watch", window);
    window.play_givens(medley());
    window.send(Command::FillNotes);
    window.click_cell(1, 9);
    look("many-rules", window);
    window.send(Command::Rules);
    look("dialog-rules", window);
    window.press(Named::Escape);
    window.send(Command::TypeIn);
    window.send(Command::SetRules);
    look("rule-list", window);
    // The list may have been left scrolled.
    (0..2).for_each(|_| window.send(Command::SetRules));
    ["rule-cage", "cell-1-1", "cell-1-2", "figure-8"].into_iter().for_each(|id| window.click_id(id));
    look("rule-draft", window);
    window.click_id("setter-add");
    window.send(Command::SetRules);
    look("editor-with-rules", window);
}

fn the_path(window: &mut Window, look: &mut Stop<'_>) {
    window.send(Command::Path);
    look("map", window);
    for stop in [Some("stage-star"), None, Some("stage-sticker")] {
        window.send(Action::PlayStage(Stage::FIRST));
        window.win();
        stop.into_iter().for_each(|stop| look(stop, window));
    }
    window.send(Command::Path);
    for page in ["land-meadow", "land-mountains", "land-meadow path-book", "path-calendar"] {
        page.split(' ').for_each(|id| window.click_id(id));
        look(page.rsplit(' ').next().unwrap(), window);
    }
}

pub(super) fn the_variants(window: &mut Window, look: &mut Stop<'_>) {
    let mut visit = |name: &str, ids: &str, window: &mut Window| {
        ids.split_whitespace().for_each(|id| window.click_id(id));
        look(name, window);
    };
    window.send(Command::Path);
    visit("island-closed", "land-beach path-islands land-treasure", window);
    finish_the_beach(window);
    visit("island", "path-islands land-zoo", window);
    visit("island-book", "path-book", window);
    visit("calendar-variants", "path-calendar more-kinds", window);
    visit("calendar-of-a-variant", "variant-odd-even", window);
    window.send(Command::NewPuzzle);
    visit("new-variants", "more-kinds", window);
    visit("new-killer", "variant-killer size-9", window);
    window.send(Command::Path);
    visit("map-with-boat", "", window);
    window.send(Command::NewPuzzle);
    visit("odd-even", "more-kinds variant-odd-even size-4 new-start", window);
    window.win();
    visit("odd-even-won", "", window);
    window.send(Command::Scores);
    visit("variant-scores", "", window);
    window.send(Command::Print);
    visit("print-variant", "", window);
    for lesson in [Lesson::NoRepeats, Lesson::RuleOf45] {
        window.send(Action::Study(lesson));
        visit(&format!("lesson-{}", lesson.name()), "lesson-forward", window);
    }
    open_before(window, Land::Volcano.first());
    watch_the_example(window);
    visit("island-practice", "", window);
}

fn a_childs_task(window: &mut Window, look: &mut Stop<'_>) {
    window.edit(thirty(&["Red", "Green", "Blue", "Yellow"]));
    look("class-cards", window);
    window.click_id("welcome-guest");
    window.sign_in("Ada");
    look("guest", window);
    window.press(Named::Escape);
    let due = jiff::ZonedDateTime::now().date().checked_add(jiff::Span::new().days(3)).ok();
    window.set_task(plan(kind(), 1));
    window.set_task(TaskPlan { due, help_limit: Some(1), ..plan(Supply::Stage(Stage::FIRST), 5) });
    window.sign_in("Ada");
    look("task", window);
    window.click_id("task-play");
    window.write("hhhhhhhhhh");
    look("task-own-work", window);
    window.send(Command::Back);
    window.click_id("task-next");
    window.click_id("task-play");
    window.win();
    window.click_id("win-next");
    look("task-done", window);
    window.send(Command::Games);
    look("games-with-a-task", window);
}

fn the_room(window: &mut Window, look: &mut Stop<'_>) {
    window.send(Command::Room);
    look("room-empty", window);
    window.clipboard = Some("Ada Byron\nBen Okri\nBen Ash\nChloé".to_owned());
    window.click_id("room-paste");
    look("room-arrivals", window);
    pupils::install(window);
    // A stop may leave its page scrolled, and another tab puts that back.
    let mut visit = |ids: &str, window: &mut Window| {
        ids.split(' ').for_each(|id| window.click_id(id));
        look(ids.rsplit(' ').next().unwrap(), window);
    };
    for ids in ["room-now", "room-list", "room-groups", "room-groups-done room-now room-list child-Ada", "room-change"]
    {
        visit(ids, window);
    }
    [Named::Escape; 2].into_iter().for_each(|key| window.press(key));
    window.edit(Edit::Remove(window.app.session.class().unwrap().children[1].id));
    for ids in ["room-tasks", "room-now room-tasks room-sort-stage", "room-now room-tasks room-sort-file"] {
        visit(ids, window);
    }
    ["room-sheets", "room-settings", "room-list"].into_iter().for_each(|ids| visit(ids, window));
}
