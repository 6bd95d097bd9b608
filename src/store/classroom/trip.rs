//! One visit to the class folder. It needs nothing local and holds no lock, so it may take as long as the folder does.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use uuid::Uuid;

use super::documents::{DeskFile, Edition, decode_class, decode_record};
use super::folder::{self, CLASS, ClassFolder, Found};
use super::own_log::OwnLog;
use super::records::RecordsById;
use super::shelf::Reading;
use crate::class::{Class, ComputerId, Record};
use crate::record::AttemptId;
use crate::store::StoreError;
use crate::store::disk::key;
use crate::store::error::{ClassProblem, Problem};
use crate::store::text::document::{self, Illegible};

/// Of all logs together, and of all desks together. A class of thirty makes a fortieth of it in a year.
const MOST_BYTES: u64 = 1 << 30;
const MOST_DESK_BYTES: u64 = 128 << 20;

/// From [`Classroom::pack`](super::Classroom::pack).
#[derive(Debug)]
pub(crate) struct Trip {
    pub(super) computer: ComputerId,
    pub(super) class: Option<Arc<Class>>,
    /// The class has been seen in this folder before.
    pub(super) is_met: bool,
    pub(super) desk: Option<DeskFile>,
    /// The revision of this computer's latest desk, and the runs that wrote its desks.
    pub(super) revision: u64,
    pub(super) runs: Vec<Uuid>,
    pub(super) own: Vec<AttemptId>,
    pub(super) records: Arc<RecordsById>,
    pub(super) haul: Haul,
}

/// For [`Classroom::unpack`](super::Classroom::unpack).
#[derive(Debug)]
pub(crate) struct Haul {
    pub(super) folder: ClassFolder,
    pub(super) reading: Reading,
    pub(super) memory: Memory,
    /// The folder has this computer's class, or one that takes its place.
    pub(super) has_met: bool,
    /// The folder's class if it takes the place of this computer's, and that one as it was.
    pub(super) class: Option<(Class, Option<Arc<Class>>)>,
    /// The desk under this computer's id, if this computer may not have written it.
    pub(super) rival: Option<Edition>,
    pub(super) records: Vec<Record>,
    pub(super) desks: BTreeMap<ComputerId, DeskFile>,
    pub(super) trouble: Option<StoreError>,
}

/// What one trip passes on to the next in the same run.
#[derive(Debug, Clone, Default)]
pub(super) struct Memory {
    /// As a [`Reading`]'s.
    scope: String,
    own_log: OwnLog,
    /// The stamps of the desks that have been read, and of the logs that were damaged, by their names.
    stamps: HashMap<String, String>,
}

impl Haul {
    pub(super) fn empty(folder: ClassFolder, reading: Reading, memory: Memory) -> Self {
        let (records, desks) = (Vec::new(), BTreeMap::new());
        Self { folder, reading, memory, has_met: false, class: None, rival: None, records, desks, trouble: None }
    }

    /// Trouble with one file does not keep the others from being read.
    fn note(&mut self, result: Result<(), StoreError>) {
        self.trouble = self.trouble.take().or(result.err());
    }
}

impl Trip {
    /// Publishes what is new here, and reads what is new there.
    pub(crate) fn make(mut self) -> Haul {
        let visited = self.visit();
        self.haul.note(visited);
        self.haul
    }

    fn visit(&mut self) -> Result<(), StoreError> {
        let has_computers = self.haul.folder.reach()?;
        let theirs = match Found::at(&self.haul.folder.class())? {
            Some(file) => Some(decode_class(&file.read()?)),
            None => None,
        };
        let class = self.agree(&theirs, has_computers)?;
        self.keep_to(&class);
        let read = self.read_computers(&class);
        self.haul.note(read);
        // What was packed for another state of the class may tell of a child who has been erased since.
        if self.haul.class.is_none() {
            self.publish(&class, theirs.is_some_and(|theirs| theirs.as_ref() == Ok(&class)))?;
        }
        Ok(())
    }

    /// Settles which class holds: this computer's or the folder's.
    fn agree(
        &mut self,
        theirs: &Option<Result<Class, Illegible>>,
        has_computers: bool,
    ) -> Result<Arc<Class>, StoreError> {
        let (file, root) = (self.haul.folder.class(), self.haul.folder.0.clone());
        let refuse = |problem, path| Err(Problem::Class(problem).at(path));
        let is_teachers = |class: &Class| class.teacher == self.computer;
        let theirs = match (self.class.clone(), theirs) {
            (_, Some(Err(Illegible::Newer))) => return Err(Problem::Newer.at(&file)),
            (Some(ours), Some(Ok(theirs))) if ours.id == theirs.id => {
                let gives_way = if is_teachers(&ours) { theirs.supersedes(&ours) } else { !ours.supersedes(theirs) };
                self.haul.has_met = true;
                if *ours == *theirs || !gives_way {
                    return Ok(ours);
                }
                theirs
            }
            (Some(ours), Some(Ok(theirs))) if is_teachers(&ours) && is_teachers(theirs) => return Ok(ours),
            (Some(ours), Some(Ok(_))) if is_teachers(&ours) && !ours.children.is_empty() => {
                return refuse(ClassProblem::AnotherClass, &root);
            }
            (_, Some(Ok(theirs))) => theirs,
            // A drive that is not mounted leaves an empty folder in its place.
            (Some(_), None) if self.is_met && !has_computers => return refuse(ClassProblem::Emptied, &root),
            (Some(ours), _) if self.is_met => return Ok(ours),
            (Some(ours), None) if is_teachers(&ours) => return Ok(ours),
            (_, None) => return refuse(ClassProblem::NoneThere, &root),
            (_, Some(Err(Illegible::Damaged))) => return refuse(ClassProblem::Unusable, &file),
        };
        (self.haul.has_met, self.haul.class) = (true, Some((theirs.clone(), self.class.clone())));
        Ok(Arc::new(theirs.clone()))
    }

    /// With other children or another folder, everything is read again.
    fn keep_to(&mut self, class: &Class) {
        let mut children: Vec<_> = class.children.iter().map(|child| child.id).collect();
        children.sort();
        let scope = key(format!("{children:?} {} {:?}", self.computer, self.haul.folder));
        if self.haul.reading.scope != scope {
            self.haul.reading = Reading { scope: scope.clone(), ..Reading::default() };
        }
        if self.haul.memory.scope != scope {
            self.haul.memory = Memory { scope, ..Memory::default() };
        }
    }

    fn read_computers(&mut self, class: &Class) -> Result<(), StoreError> {
        let files = folder::list(&self.haul.folder.computers())?;
        self.haul.reading.logs.retain(|name, _| files.iter().any(|file| file.name == *name));
        let (mut log_bytes, mut desk_bytes) = (0_u64, 0_u64);
        for file in &files {
            let Some(computer) = file.computer() else { continue };
            let is_desk = file.path == self.haul.folder.desk(computer) && computer != self.computer;
            let (spent, most) = if is_desk { (&mut desk_bytes, MOST_DESK_BYTES) } else { (&mut log_bytes, MOST_BYTES) };
            if spent.saturating_add(file.length) > most {
                self.haul.note(Err(Problem::Class(ClassProblem::TooMuch).at(&file.path)));
                continue;
            }
            *spent += file.length;
            let read = match self.haul.memory.stamps.get(&file.name) {
                Some(stamp) if *stamp == file.stamp => Ok(()),
                _ if is_desk => self.read_desk(file, computer, class),
                _ if file.is_log() => self.read_log(file, class),
                _ => Ok(()),
            };
            // A sync tool may take a file away at any moment.
            self.haul.note(read.or_else(|error| if error.problem == Problem::Missing { Ok(()) } else { Err(error) }));
        }
        Ok(())
    }

    /// One that is damaged is taken for a copy that is not finished, and the last good one stands.
    fn read_desk(&mut self, file: &Found, computer: ComputerId, class: &Class) -> Result<(), StoreError> {
        match document::decode::<DeskFile>(&file.read()?) {
            Ok(desk) => {
                self.haul.desks.insert(computer, desk.checked(class));
                self.haul.memory.stamps.insert(file.name.clone(), file.stamp.clone());
                Ok(())
            }
            Err(Illegible::Damaged) => Ok(()),
            Err(Illegible::Newer) => Err(Problem::Newer.at(&file.path)),
        }
    }

    fn read_log(&mut self, log: &Found, class: &Class) -> Result<(), StoreError> {
        let (stamp, mut bookmark) = self.haul.reading.logs.get(&log.name).cloned().unwrap_or_default();
        if stamp == log.stamp {
            return Ok(());
        }
        let mut flaw = None;
        log.read_log(|file| {
            if log.length <= bookmark.offset() || !bookmark.holds(file)? {
                bookmark = Default::default();
            }
            bookmark.read_on(file, log.length, |line| match decode_record(line) {
                Ok(record) if self.records.contains_key(&record.id) || class.child(record.child).is_none() => {}
                Ok(record) if record.is_sound() => self.haul.records.push(record),
                Err(Illegible::Newer) => flaw = Some(Illegible::Newer),
                _ => flaw = flaw.or(Some(Illegible::Damaged)),
            })
        })?;
        // A copy may yet fill its gaps, so a flawed log keeps its old bookmark.
        match flaw {
            Some(Illegible::Newer) => return Err(Problem::Newer.at(&log.path)),
            Some(Illegible::Damaged) => _ = self.haul.memory.stamps.insert(log.name.clone(), log.stamp.clone()),
            None if bookmark.offset() < log.length => {
                _ = self.haul.reading.logs.insert(log.name.clone(), (String::new(), bookmark))
            }
            None => _ = self.haul.reading.logs.insert(log.name.clone(), (log.stamp.clone(), bookmark)),
        }
        Ok(())
    }

    fn publish(&mut self, class: &Class, is_class_there: bool) -> Result<(), StoreError> {
        let (folder, computer) = (self.haul.folder.clone(), self.computer);
        let Some(desk) = &self.desk else { return Ok(()) };
        let there = Found::at(&folder.desk(computer))?.map(|file| file.read()).transpose()?;
        if there.is_none() && class.teacher != computer && desk.children.0.is_empty() && self.own.is_empty() {
            return Ok(());
        }
        let edition = there.and_then(|bytes| document::decode(&bytes).ok()).map(|desk: DeskFile| desk.edition);
        self.haul.rival = edition.filter(|edition| !edition.is_among(self.revision, &self.runs));
        if self.haul.rival.is_some() {
            return Ok(());
        }
        folder.make_computers()?;
        if edition != Some(desk.edition) {
            folder::replace(&folder.desk(computer), &document::encode(desk, &folder.desk(computer))?, computer)?;
        }
        if class.teacher == computer && !is_class_there {
            folder::replace(&folder.class(), &document::encode(class, &folder.class())?, computer)?;
            self.haul.has_met = true;
        }
        self.haul.memory.own_log.publish(&folder, (computer, class), &self.own, &self.records)?;
        if class.erased.is_empty() { Ok(()) } else { self.remove_leftovers(class) }
    }

    /// Removes the conflict copies and dead drafts of this computer's own files that tell of an erased child.
    fn remove_leftovers(&mut self, class: &Class) -> Result<(), StoreError> {
        let (folder, computer) = (&self.haul.folder, self.computer);
        let mut files = folder::list(&folder.computers())?;
        if class.teacher == computer {
            files.extend(folder::list(&folder.0)?);
        }
        let originals = [folder.class(), folder.desk(computer), folder.log(computer)];
        for file in files.iter().filter(|file| !originals.contains(&file.path)) {
            let is_own = file.computer() == Some(computer) || file.name.starts_with(&folder::draft_prefix(computer));
            let is_class = file.name.starts_with(CLASS) && file.name.contains(".json");
            if (is_own || is_class) && tells_of_the_erased(&file.read()?, class) {
                file.remove()?;
            }
        }
        Ok(())
    }
}

fn tells_of_the_erased(bytes: &[u8], class: &Class) -> bool {
    match decode_class(bytes) {
        Ok(copy) => copy.children.iter().any(|child| class.erased.contains(&child.id)),
        Err(_) => class.erased.iter().any(|id| memchr::memmem::find(bytes, id.to_string().as_bytes()).is_some()),
    }
}
