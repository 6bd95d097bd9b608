//! Speaking through Speech Dispatcher, in its line protocol, SSIP.
//!
//! Its `spd-say` will not do: it can stop speech only for every program at once, a screen reader included.

use std::ffi::OsString;
use std::io::{self, BufRead, ErrorKind, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::socket::{self, PATIENCE, Socket};
use crate::sound::device::{Device, Utterance};
use crate::sound::silence::{Channel, Silence};
use crate::words::Language;

/// A little slower than the usual 0, on a scale from -100 to 100.
const RATE: i8 = -15;

pub(in crate::sound) struct Voice {
    pub(super) address: Option<PathBuf>,
    /// The server, which its clients start. It ends by itself soon after the last has left.
    pub(super) program: OsString,
    pub(super) has_sound_server: fn() -> bool,
    pub(super) patience: Duration,
    pub(super) connection: Option<Connection>,
}

impl Voice {
    pub(in crate::sound) fn of_system() -> Self {
        let named = env::var("SPEECHD_ADDRESS").ok().and_then(|name| Some(name.strip_prefix("unix_socket:")?.into()));
        let folder =
            env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cache")));
        Self {
            address: named.or(folder.map(|folder| folder.join("speech-dispatcher/speechd.sock"))),
            program: env::var_os("SPEECHD_CMD").unwrap_or("speech-dispatcher".into()),
            has_sound_server: || pulseaudio::socket_path_from_env().is_some(),
            patience: PATIENCE,
            connection: None,
        }
    }

    /// A connection that speaks this language, and has stopped whatever it was saying. It is kept only if it is put back.
    fn take_ready(&mut self, language: Language) -> Result<Connection, Silence> {
        self.hush();
        let mut connection = self.connection.take().map_or_else(|| self.connect(), Ok)?;
        match connection.turn_to(language).map_err(no_answer)? {
            true => Ok(connection),
            false => Err(Silence::NoVoice(language)),
        }
    }

    fn connect(&self) -> Result<Connection, Silence> {
        let reach = || socket::connect(self.address.as_ref()?, self.patience).ok();
        let socket = match reach() {
            // A server that is started too early accepts all words, and stays mute for good.
            None if !(self.has_sound_server)() => return Err(Silence::NoServer(Channel::Sound)),
            None => self.start_server().ok().and_then(|()| reach()),
            running => running,
        };
        Connection::greet(socket.ok_or(Silence::NoServer(Channel::Speech))?).map_err(no_answer)
    }

    /// The program returns once the server, which it leaves behind, is listening.
    fn start_server(&self) -> io::Result<()> {
        let mut command = Command::new(&self.program);
        command.args(["--spawn", "--communication-method", "unix_socket", "--socket-path"]);
        command.arg(self.address.as_ref().ok_or(ErrorKind::NotFound)?);
        let mut starter = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let deadline = Instant::now() + self.patience;
        while starter.try_wait()?.is_none() {
            if Instant::now() > deadline {
                starter.kill()?;
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}

fn no_answer(_: io::Error) -> Silence {
    Silence::NoAnswer(Channel::Speech)
}

impl Device<Utterance> for Voice {
    fn check(&mut self, language: Language) -> Result<(), Silence> {
        self.connection = Some(self.take_ready(language)?);
        Ok(())
    }

    fn perform(&mut self, Utterance { language, text }: &Utterance) -> Result<(), Silence> {
        let mut connection = self.take_ready(*language)?;
        connection.speak(text).map_err(no_answer)?;
        self.connection = Some(connection);
        Ok(())
    }

    /// This is also how a server that has gone is noticed.
    fn hush(&mut self) {
        self.connection.take_if(|connection| connection.order("CANCEL self").is_err());
    }
}

pub(super) struct Connection {
    socket: Socket,
    /// It is known to have a voice for this.
    language: Option<Language>,
}

impl Connection {
    fn greet(socket: Socket) -> io::Result<Self> {
        let mut connection = Self { socket, language: None };
        connection.order("SET self CLIENT_NAME player:sudoku-steps:main")?;
        connection.order("SET self SSML_MODE off")?;
        connection.order("SET self PRIORITY text")?;
        connection.order(&format!("SET self RATE {RATE}"))?;
        Ok(connection)
    }

    /// Returns whether there is a voice for it. A server without one would read in another language, or play an apology.
    fn turn_to(&mut self, language: Language) -> io::Result<bool> {
        if self.language != Some(language) {
            self.order(&format!("SET self LANGUAGE {}", language.code()))?;
            // A line has a voice's name, language and variant, between tabs.
            let voices = self.ask("LIST SYNTHESIS_VOICES")?.unwrap_or_default();
            let mut tags = voices.iter().filter_map(|voice| voice.split('\t').nth(1)?.split(['-', '_']).next());
            self.language = tags.any(|tag| tag.eq_ignore_ascii_case(language.code())).then_some(language);
        }
        Ok(self.language.is_some())
    }

    /// A line of just a dot ends the text, and what follows is commands. So the text is one line, and starts with a space.
    fn speak(&mut self, text: &str) -> io::Result<()> {
        self.order("SPEAK")?;
        self.order(&format!(" {}\r\n.", text.replace(char::is_control, " ")))
    }

    fn order(&mut self, command: &str) -> io::Result<()> {
        self.ask(command)?.map(drop).ok_or(ErrorKind::InvalidInput.into())
    }

    /// The answer's lines of data, or `None` for a refusal. Each is like `249-data`, and the last like `249 OK`.
    fn ask(&mut self, command: &str) -> io::Result<Option<Vec<String>>> {
        self.socket.get_mut().write_all(format!("{command}\r\n").as_bytes())?;
        let mut data = Vec::new();
        for line in (&mut self.socket).split(b'\n') {
            match line?.as_slice() {
                [_, _, _, b'-', datum @ ..] => data.push(String::from_utf8_lossy(datum).into_owned()),
                last => return Ok(last.starts_with(b"2").then_some(data)),
            }
        }
        Err(ErrorKind::UnexpectedEof.into())
    }
}
