use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use uuid::Uuid;

use super::documents::DeskFile;
use super::folder::ClassFolder;
use super::gathering::Gathering;
use super::players;
use super::shelf::{ChosenFolder, Shelf};
use super::state::{ClassState, Contact};
use super::trip::{Haul, Memory, Trip};
use crate::class::{ChildId, Class, ClassError, Edit, SharedWork, Sitting};
use crate::config::Config;
use crate::engine::{Cancel, Grid, Seed};
use crate::record::Player;
use crate::store::disk::{self, key};
use crate::store::error::{ClassProblem, Problem};
use crate::store::{Store, StoreError, StoreWarning, backend};

/// A desk that the sync tool rolls back is still known as this computer's, if it is from so many runs ago.
const RUNS_REMEMBERED: usize = 64;

/// This computer's part in a class.
///
/// Every method but [`Self::exchange`] keeps to the data folder. Each first makes the players as the class says, and
/// takes in what they have played. It has a store of its own, so a window learns of its changes as of another window's.
pub(crate) struct Classroom {
    store: Box<dyn Store>,
    shelf: Shelf,
    fixed_folder: Option<PathBuf>,
    gathering: Gathering,
    memory: Memory,
    contact: Contact,
}

impl Classroom {
    /// Nothing is read yet, and nothing is ever written unless there is a class or a class folder.
    pub(crate) fn open(config: &Config) -> Self {
        let (store, shelf, fixed_folder) =
            (backend::open(config), Shelf::new(&config.data_dir), config.class_dir.clone());
        Self {
            store,
            shelf,
            fixed_folder,
            gathering: Gathering::new(),
            memory: Memory::default(),
            contact: Contact::None,
        }
    }

    /// Whether there is a class or a class folder. It costs one look into the data folder.
    pub(crate) fn is_set_up(config: &Config) -> bool {
        config.class_dir.is_some() || Shelf::new(&config.data_dir).is_there() == Ok(true)
    }

    /// Counts the class folder as out of reach, until the trip that is overdue comes back.
    pub(crate) fn note_silence(&mut self) {
        let silence = |folder: PathBuf| Contact::Failed(Problem::Class(ClassProblem::OutOfReach).at(&folder));
        self.contact = self.folder().map_or(Contact::None, silence);
    }

    pub(crate) fn read(&mut self) -> Result<ClassState, StoreError> {
        if self.shelf.is_there()? { self.with(|_| Ok(())) } else { Ok(self.state()) }
    }

    /// Makes all the edits or none, and first the class if there is none. Newcomers get puzzles for their tasks.
    pub(crate) fn change(&mut self, edits: Vec<Edit>) -> Result<ClassState, StoreError> {
        self.with(|room| {
            let (computer, file) = (room.shelf.id(), room.shelf.class_file());
            let mut class = room.shelf.class().map_or_else(|| Class::new(computer), Arc::unwrap_or_clone);
            if class.teacher != computer {
                return Err(Problem::Class(ClassProblem::NotTeachers).at(&file));
            }
            let edited = edits.into_iter().try_for_each(|edit| class.apply(edit));
            let whole = edited.and_then(|()| class.top_up(Seed::random(), &Cancel::new())).and_then(|()| class.check());
            whole.map_err(|cause| refused(cause, &file))?;
            room.shelf.set_class(class)
        })
    }

    /// Makes this the teacher's computer, as when that one is lost. That one gives way if it comes back.
    pub(crate) fn take_over(&mut self) -> Result<ClassState, StoreError> {
        self.with(|room| match room.shelf.class().filter(|class| class.teacher != room.shelf.id()) {
            Some(class) => room.teach(Arc::unwrap_or_clone(class)),
            None => Ok(()),
        })
    }

    /// Puts a class and its work, as from an archive, in the place of this computer's, and takes it over.
    pub(crate) fn install(&mut self, class: Class, mut work: SharedWork) -> Result<ClassState, StoreError> {
        self.with(|room| {
            class.check().map_err(|cause| refused(cause, &room.shelf.class_file()))?;
            let desk = DeskFile { children: work.desk, ..DeskFile::default() }.checked(&class);
            work.records.retain(|record| record.is_sound());
            room.teach(class)?;
            room.shelf.add_records(&work.records)?;
            room.shelf.set_desk(Uuid::nil().into(), desk)
        })
    }

    fn teach(&mut self, class: Class) -> Result<(), StoreError> {
        let takeovers = self.shelf.class().map_or(0, |known| known.takeovers).max(class.takeovers).saturating_add(1);
        self.shelf.set_class(Class { teacher: self.shelf.id(), takeovers, ..class })
    }

    /// With `None` the teacher's computer keeps the class to itself, and any other forgets it and keeps the players.
    pub(crate) fn choose_folder(&mut self, folder: Option<&Path>) -> Result<ClassState, StoreError> {
        self.with(|room| {
            room.shelf.computer.folder = folder.map(|folder| ChosenFolder(disk::absolute(folder)));
            (room.shelf.computer.met, room.memory, room.contact) = (None, Memory::default(), Contact::None);
            if room.folder().is_none() && !room.is_teachers() {
                room.shelf.forget_class()?;
            }
            room.shelf.save_computer()
        })
    }

    /// A child's player, made if need be, and with their lessons and unfinished games from the other computers.
    pub(crate) fn admit(&mut self, child: ChildId) -> Result<Player, StoreError> {
        let missing = refused(ClassError::NoSuchChild, &self.shelf.class_file());
        let mut made = None;
        self.with(|room| {
            let class = room.shelf.class().ok_or(missing.clone())?;
            let child = class.child(child).ok_or(missing.clone())?;
            let newcomer = made.insert(Player::new(child.name.clone(), child.avatar));
            room.store.text().edit_player(newcomer, |_| {})
        })?;
        let newcomer = made.ok_or(missing)?;
        Ok(self.store.text().player(&newcomer.nickname)?.unwrap_or(newcomer))
    }

    /// Notes which child has had which puzzle on the screen since `now`, if any. Their moves are learnt from the saves.
    pub(crate) fn sit(&mut self, at: Option<(ChildId, Grid)>, now: Instant) {
        if self.gathering.sitting.as_ref().map(|sitting| (sitting.child, sitting.givens.clone())) != at {
            self.gathering.sitting = at.map(|(child, givens)| Sitting::new(child, givens, now));
        }
    }

    /// Publishes what is new here and reads what is new in the class folder, which may hang.
    ///
    /// An error is the data folder's. Trouble with the class folder is in [`ClassState::contact`].
    pub(crate) fn exchange(&mut self) -> Result<ClassState, StoreError> {
        let Some(trip) = self.pack()? else { return Ok(self.state()) };
        let haul = trip.make();
        // A trip that learns of a change in the class, or of a twin, publishes nothing.
        let has_more_to_do = haul.class.is_some() || haul.rival.is_some();
        let state = self.unpack(haul)?;
        match has_more_to_do.then(|| self.pack()).transpose()?.flatten() {
            Some(trip) => self.unpack(trip.make()),
            None => Ok(state),
        }
    }

    /// The first step of an exchange, for a caller that makes the trip on another thread. `None` with no class folder.
    pub(crate) fn pack(&mut self) -> Result<Option<Trip>, StoreError> {
        let Some(folder) = self.read()?.folder else { return Ok(None) };
        let (computer, local) = (self.shelf.id(), &self.shelf.computer);
        Ok(Some(Trip {
            computer,
            class: self.shelf.class(),
            is_met: local.met == Some(digest(&folder)),
            desk: self.shelf.desks().get(&computer).cloned(),
            revision: local.revision,
            runs: local.runs.clone(),
            own: self.gathering.own.clone(),
            records: Arc::clone(&self.shelf.records().by_id),
            haul: Haul::empty(ClassFolder(folder), local.reading.clone(), std::mem::take(&mut self.memory)),
        }))
    }

    pub(crate) fn unpack(&mut self, mut haul: Haul) -> Result<ClassState, StoreError> {
        if !haul.has_met && haul.class.is_none() && !self.shelf.is_there()? {
            self.contact = haul.trouble.take().map_or(Contact::Made, Contact::Failed);
            return Ok(self.state());
        }
        let _lock = self.shelf.open()?;
        if self.folder().as_ref() == Some(&haul.folder.0) {
            self.take_in(haul)?;
        }
        self.settle().map(|()| self.state())
    }

    fn take_in(&mut self, haul: Haul) -> Result<(), StoreError> {
        let Haul { folder, mut reading, memory, has_met, class, rival, mut records, desks, trouble } = haul;
        match class {
            Some((class, replaced)) if replaced == self.shelf.class() => self.shelf.set_class(class)?,
            // The class has changed here while the trip was under way, so the next one must weigh the two again.
            Some((class, _)) if self.shelf.class().as_deref() != Some(&class) => return Ok(()),
            _ => {}
        }
        if let Some(class) = self.shelf.class() {
            records.retain(|record| class.child(record.child).is_some());
            self.shelf.add_records(&records)?;
            for (computer, desk) in desks {
                if self.shelf.desks().get(&computer).is_none_or(|known| known.edition.revision <= desk.edition.revision)
                {
                    self.shelf.set_desk(computer, desk.checked(&class))?;
                }
            }
        }
        reading.records = self.shelf.records().by_id.len();
        let local = &mut self.shelf.computer;
        match rival {
            // A copy of this data folder is in use elsewhere. It keeps the id.
            Some(edition) if !edition.is_among(local.revision, &local.runs) => local.seed = Uuid::new_v4(),
            None if trouble.is_none() => _ = local.runs.drain(..local.runs.len().saturating_sub(RUNS_REMEMBERED)),
            _ => {}
        }
        local.met = has_met.then(|| digest(&folder.0)).or(local.met.take());
        local.reading = reading;
        self.shelf.save_computer()?;
        (self.memory, self.contact) = (memory, trouble.map_or(Contact::Made, Contact::Failed));
        Ok(())
    }

    /// The warnings since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<StoreWarning> {
        [self.shelf.warnings.take(), self.store.take_warnings()].concat()
    }

    fn with(&mut self, work: impl FnOnce(&mut Self) -> Result<(), StoreError>) -> Result<ClassState, StoreError> {
        let _lock = self.shelf.open()?;
        work(self)?;
        self.settle().map(|()| self.state())
    }

    fn settle(&mut self) -> Result<(), StoreError> {
        let Some(class) = self.shelf.class() else { return Ok(()) };
        let players = players::follow(&class, &mut self.shelf, self.store.as_mut())?;
        self.shelf.keep_to(&class)?;
        self.gathering.gather(&class, &players, &mut self.shelf, self.store.text())
    }

    fn folder(&self) -> Option<PathBuf> {
        self.fixed_folder.clone().or_else(|| Some(self.shelf.computer.folder.clone()?.0))
    }

    fn is_teachers(&self) -> bool {
        self.shelf.class().is_some_and(|class| class.teacher == self.shelf.id())
    }

    fn state(&mut self) -> ClassState {
        ClassState {
            class: self.shelf.class(),
            work: self.shelf.work(),
            is_teachers: self.is_teachers(),
            folder: self.folder(),
            is_folder_fixed: self.fixed_folder.is_some(),
            contact: self.contact.clone(),
        }
    }
}

fn refused(cause: ClassError, file: &Path) -> StoreError {
    Problem::Class(ClassProblem::Refused(cause)).at(file)
}

fn digest(folder: &Path) -> String {
    key(folder.as_os_str().as_encoded_bytes())
}
