//! Playing through PulseAudio, or PipeWire, which speaks its protocol.
//!
//! Each cue has a connection of its own. So the server mixes them, and one that has restarted is simply found again.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, ChannelMap, Command, CommandReply, Prop, Props, ProtocolError};

use super::socket::{self, PATIENCE, Socket};
use crate::sound::cue::Cue;
use crate::sound::device::Device;
use crate::sound::silence::{Channel, Silence};
use crate::sound::synth::RATE;
use crate::words::Language;

/// More than can overlap, however fast the player is.
const MOST_STREAMS: usize = 8;
/// A server lets its own user in with any cookie, so long as it has this length.
const COOKIE_LENGTH: usize = 256;
/// 60 ms of samples. Left to itself, a server takes two seconds.
const LATENCY_BYTES: u32 = RATE * 60 / 1000 * size_of::<f32>() as u32;

pub(in crate::sound) struct Loudspeaker {
    pub(super) locate: Box<dyn Fn() -> Option<PathBuf>>,
    pub(super) patience: Duration,
    /// Closing a connection ends its cue.
    pub(super) playing: VecDeque<Connection>,
}

impl Loudspeaker {
    pub(in crate::sound) fn of_system() -> Self {
        Self { locate: Box::new(pulseaudio::socket_path_from_env), patience: PATIENCE, playing: VecDeque::new() }
    }

    fn connect(&self) -> Result<Connection, Silence> {
        let socket = (self.locate)().and_then(|path| socket::connect(&path, self.patience).ok());
        Connection::greet(socket.ok_or(Silence::NoServer(Channel::Sound))?).map_err(no_answer)
    }
}

fn no_answer(_: ProtocolError) -> Silence {
    Silence::NoAnswer(Channel::Sound)
}

impl Device<Cue> for Loudspeaker {
    fn check(&mut self, _: Language) -> Result<(), Silence> {
        self.connect().map(drop)
    }

    fn perform(&mut self, cue: &Cue) -> Result<(), Silence> {
        let mut connection = self.connect()?;
        connection.play(&cue.samples()).map_err(no_answer)?;
        self.playing.truncate(MOST_STREAMS - 1);
        self.playing.push_front(connection);
        Ok(())
    }

    fn hush(&mut self) {
        self.playing.clear();
    }

    /// An open stream would keep the sound card awake.
    fn rest(&mut self) {
        self.hush();
    }
}

pub(super) struct Connection {
    socket: Socket,
    version: u16,
}

impl Connection {
    fn greet(socket: Socket) -> Result<Self, ProtocolError> {
        let mut connection = Self { socket, version: protocol::MAX_VERSION };
        let mut cookie =
            pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
        cookie.resize(COOKIE_LENGTH, 0);
        let auth =
            protocol::AuthParams { version: connection.version, supports_shm: false, supports_memfd: false, cookie };
        let reply: protocol::AuthReply = connection.ask(Command::Auth(auth))?;
        connection.version = connection.version.min(reply.version);

        let mut client = Props::new();
        client.set(Prop::ApplicationName, c"Sudoku Steps");
        client.set(Prop::ApplicationIconName, c"sudoku-steps");
        connection.ask::<protocol::SetClientNameReply>(Command::SetClientName(client))?;
        Ok(connection)
    }

    /// Hands over all the samples at once: a cue is far smaller than the server's buffer.
    fn play(&mut self, samples: &[f32]) -> Result<(), ProtocolError> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sudoku Steps");
        props.set(Prop::MediaRole, c"game");
        let request = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        };
        let stream: protocol::CreatePlaybackStreamReply = self.ask(Command::CreatePlaybackStream(request))?;
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
        self.send(Command::DrainPlaybackStream(stream.channel))
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn send(&mut self, command: Command) -> Result<(), ProtocolError> {
        // Only one question is ever open, so answers need no telling apart.
        let sequence = 0;
        protocol::write_command_message(self.socket.get_mut(), sequence, command, self.version)
    }
}
