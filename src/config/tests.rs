use std::fs;

use tempfile::TempDir;

use super::*;
use crate::words::{Language, Tell};

struct Computer {
    root: TempDir,
    places: Places,
}

impl Computer {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let [working, home, config, data] = ["working", "home", "config", "data"].map(|name| root.path().join(name));
        Self {
            places: Places {
                working,
                program: Some(root.path().join("program")),
                home: Some(home),
                config: Some(config),
                data: Some(data),
            },
            root,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.path(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }

    fn load(&self, bytes: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
        self.write("working/config.toml", bytes);
        self.places.load(None)
    }
}

#[test]
fn settings_beside_the_program_come_between_the_working_folders_and_the_users() {
    let computer = Computer::new();
    for folder in ["config", "program", "working"] {
        computer.write(&format!("{folder}/config.toml"), "[sudoku]\ndata_dir = \"kept\"\n");
        assert_eq!(computer.places.load(None).unwrap().data_dir, computer.path(folder).join("kept"));
    }
}

#[test]
fn with_no_file_everything_has_a_default() {
    let computer = Computer::new();
    let defaults = Config {
        games_file: None,
        backend: Backend::Text,
        data_dir: computer.path("data"),
        class_dir: None,
        muted: vec![],
        warnings: vec![],
    };
    assert_eq!(computer.places.load(None), Ok(defaults));
}

#[test]
fn the_named_file_comes_before_the_local_one_and_that_before_the_personal_one() {
    let computer = Computer::new();
    let games = |explicit: Option<&Path>| computer.places.load(explicit).unwrap().games_file.unwrap();
    let text = "[sudoku]\ngames_file = 'games.txt'";
    computer.write("config/config.toml", text);
    for foreign in ["[server]\nport = 1", "not TOML at all", "sudoku = 3"] {
        computer.write("working/config.toml", foreign);
        assert_eq!(games(None), computer.path("config/games.txt"));
    }
    for local in [text, "sudoku.games_file = 'games.txt'"] {
        computer.write("working/config.toml", local);
        assert_eq!(games(None), computer.path("working/games.txt"));
    }
    assert_eq!(games(Some(&computer.write("other/settings", text))), computer.path("other/games.txt"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let computer = Computer::new();
    let text = "[Sudoku]\nGames_File = \"Rätsel.txt\"\nbackend = \"SQLite\"\ndata_dir = \"~/kept\"\nSpeech = false\nclass_dir = '~/3b'";
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let expected = Config {
        games_file: Some(computer.path("working/Rätsel.txt")),
        backend: Backend::Sqlite,
        data_dir: computer.path("home/kept"),
        class_dir: Some(computer.path("home/3b")),
        muted: vec![Channel::Speech],
        warnings: vec![],
    };
    for bytes in [
        text.into(),
        text.replace('\n', "\r").into(),
        marked.clone().into(),
        text.replace(" = \"", "\u{A0}= “").replace('"', "”").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    ] {
        assert_eq!(computer.load(&bytes).as_ref(), Ok(&expected), "{bytes:?}");
    }
}

#[test]
fn sound_and_speech_are_muted_apart() {
    for (settings, muted) in [
        ("sound = true\nspeech = 'true'", &[][..]),
        ("sound = false\nspeech = true", &[Channel::Sound]),
        ("sound = \"False\"\nspeech = false", &Channel::ALL),
    ] {
        assert_eq!(Computer::new().load(format!("[sudoku]\n{settings}")).unwrap().muted, muted);
    }
}

#[test]
fn only_a_whole_leading_tilde_is_the_home_folder() {
    let computer = Computer::new();
    assert_eq!(computer.places.expand_home("~"), computer.path("home"));
    assert_eq!(computer.places.expand_home("~ada/x"), Path::new("~ada/x"));
}

#[test]
fn a_bad_value_is_told_with_its_key_line_and_choices() {
    let computer = Computer::new();
    let bad_backend = "line 3: backend must be \"text\" or \"sqlite\"";
    for (setting, words) in [
        ("backend = \"postgres\"", bad_backend),
        ("backend = sqlite", bad_backend),
        ("backend = 1", bad_backend),
        ("games_file = \"\"", "line 3: games_file must be a path"),
        ("games_file = \"C:\\Users\\ada.txt\"", "line 3: games_file must be a path"),
        ("data_dir = \"C:\\new\"", "line 3: data_dir must be a path"),
        ("sound = off", "line 3: sound must be true or false"),
        ("sound = False", "line 3: sound must be true or false"),
        ("speech = 0", "line 3: speech must be true or false"),
        ("speech = 'no'", "line 3: speech must be true or false"),
        ("what is this", "line 3: this line cannot be read"),
        (&format!("deep = {}", "[".repeat(50_000)), "this line cannot be read"),
    ] {
        let told = computer.load(format!("[sudoku]\n\n{setting}\n")).unwrap_err().to_string();
        assert!(told.contains("config.toml") && told.contains(words), "{told}");
    }
}

#[test]
fn an_unknown_or_misplaced_key_gets_a_warning() {
    let config = Computer::new().load("backend = 'sqlite'\n[sudoku]\ncolour = 'red'").unwrap();
    let told: Vec<_> = config.warnings.iter().map(|warning| warning.tell(Language::English)).collect();
    assert!(told[0].contains("line 1: “backend” is not under [sudoku]"), "{told:?}");
    assert!(told[1].contains("line 3: “colour” is not a setting"), "{told:?}");
    assert_eq!((config.backend, told.len()), (Backend::Text, 2));
}

#[test]
fn a_named_file_must_be_there_and_of_a_sane_size() {
    let computer = Computer::new();
    let (missing, huge) = (computer.path("none.toml"), computer.write("huge.toml", "#".repeat(70_000)));
    assert_eq!(computer.places.load(Some(&missing)), Err(ConfigError::Missing { file: missing }));
    assert_eq!(computer.places.load(Some(&huge)), Err(ConfigError::TooLarge { file: huge }));
}

#[test]
fn without_a_home_folder_the_data_folder_must_be_named() {
    let mut computer = Computer::new();
    computer.places.data = None;
    assert_eq!(computer.places.load(None), Err(ConfigError::NoHome));
    assert_eq!(computer.load("[sudoku]\ndata_dir = 'here'").unwrap().data_dir, computer.path("working/here"));
}

#[test]
fn a_path_in_a_windows_code_page_leads_to_the_folder_that_is_there() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    for (page, folder) in [(WINDOWS_1250, "Paweł"), (WINDOWS_1251, "Иван"), (WINDOWS_1252, "Hélène")] {
        let computer = Computer::new();
        let bytes = page.encode(&format!("[sudoku]\ndata_dir = '{folder}/Sudoku'")).0.into_owned();
        computer.write(&format!("working/{folder}/other"), "");
        assert_eq!(computer.load(&bytes).unwrap().data_dir, computer.path(&format!("working/{folder}/Sudoku")));

        let made_by_release_1 = format!("working/{}/Sudoku", WINDOWS_1252.decode(&page.encode(folder).0).0);
        computer.write(&format!("{made_by_release_1}/history.jsonl"), "");
        assert_eq!(computer.load(&bytes).unwrap().data_dir, computer.path(&made_by_release_1));
    }
}

#[test]
fn a_bad_byte_in_a_comment_or_a_folder_yet_to_be_made_changes_no_path() {
    let computer = Computer::new();
    for bytes in [&b"[sudoku] # \x96\ndata_dir = 'H\xC3\xA9l\xC3\xA8ne'"[..], b"[sudoku]\ndata_dir = 'H\xE9l\xE8ne'"] {
        assert_eq!(computer.load(bytes).unwrap().data_dir, computer.path("working/Hélène"));
    }
}
