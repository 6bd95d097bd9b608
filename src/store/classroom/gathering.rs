//! What this computer has to tell: its children's attempts, and its desk.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use uuid::Uuid;

use super::documents::{DeskFile, Edition};
use super::games::GameSwap;
use super::shelf::Shelf;
use crate::class::{ChildId, Class, Desk, Look, Place, Record, Sitting};
use crate::record::{Attempt, AttemptId, Player};
use crate::store::text::stamp;
use crate::store::{GameStore, StoreError, TextStore};

#[derive(Debug)]
pub(super) struct Gathering {
    run: Uuid,
    /// The history's stamp and the class, when the attempts were last gathered.
    gathered: Option<(String, Arc<Class>)>,
    /// The attempts in this computer's history that are the class's.
    pub(super) own: Vec<AttemptId>,
    pub(super) sitting: Option<Sitting>,
}

impl Gathering {
    pub(super) fn new() -> Self {
        Self { run: Uuid::new_v4(), gathered: None, own: Vec::new(), sitting: None }
    }

    pub(super) fn gather(
        &mut self,
        class: &Arc<Class>,
        players: &[Player],
        shelf: &mut Shelf,
        store: &mut TextStore,
    ) -> Result<(), StoreError> {
        let latest = self.gather_attempts(class, shelf, store)?;
        let children = self.gather_desk(class, players, &latest, shelf, store)?;
        let class_revision = (class.teacher == shelf.id()).then_some(class.revision);
        let stored = shelf.desks().get(&shelf.id());
        if stored.is_some_and(|desk| desk.children == children && desk.class_revision == class_revision) {
            return shelf.save_computer();
        }
        let computer = &mut shelf.computer;
        computer.revision += 1;
        if !computer.runs.contains(&self.run) {
            computer.runs.push(self.run);
        }
        let edition = Edition { revision: computer.revision, run: self.run };
        shelf.save_computer()?;
        shelf.set_desk(shelf.id(), DeskFile { edition, class_revision, children })
    }

    /// Returns each child's latest attempt, if it is new.
    fn gather_attempts(
        &mut self,
        class: &Arc<Class>,
        shelf: &mut Shelf,
        store: &mut TextStore,
    ) -> Result<HashMap<ChildId, Attempt>, StoreError> {
        let (basis, known) = ((stamp(&store.folder.history()), Arc::clone(class)), &shelf.records().by_id);
        let mut latest = HashMap::new();
        if self.gathered.as_ref() == Some(&basis) && self.own.iter().all(|id| known.contains_key(id)) {
            return Ok(latest);
        }
        let children: HashMap<_, _> = class.children.iter().map(|child| (&child.name, child.id)).collect();
        let mut turns: HashMap<ChildId, u32> = HashMap::new();
        for record in known.values() {
            turns.entry(record.child).and_modify(|turn| *turn = record.turn.max(*turn)).or_insert(record.turn);
        }
        let (mut own, mut fresh) = (Vec::new(), Vec::new());
        for attempt in store.read_log()?.attempts {
            let Some(&child) = children.get(&attempt.player) else { continue };
            own.push(attempt.id);
            if !known.contains_key(&attempt.id) {
                // A replay that cannot be read must not hold back the attempt.
                let replay = store.replay(attempt.id);
                let replay = store.warnings.pass_over(replay).flatten().unwrap_or_default();
                let turn = turns.entry(child).and_modify(|turn| *turn = turn.saturating_add(1)).or_insert(1);
                fresh.extend(Some(Record::new(child, *turn, &attempt, &replay)).filter(Record::is_sound));
                latest.insert(child, attempt);
            }
        }
        shelf.add_records(&fresh)?;
        own.retain(|id| shelf.records().by_id.contains_key(id));
        (self.own, self.gathered) = (own, Some(basis));
        Ok(latest)
    }

    /// Also brings the children who have a player here their lessons and games from the other computers.
    fn gather_desk(
        &mut self,
        class: &Class,
        players: &[Player],
        latest: &HashMap<ChildId, Attempt>,
        shelf: &mut Shelf,
        store: &mut TextStore,
    ) -> Result<Desk, StoreError> {
        let (work, mut known) = (shelf.work(), shelf.computer.games.clone());
        let mut swap = GameSwap { store, work: &work, known: &mut known, alive: HashSet::new() };
        let mut desk = BTreeMap::new();
        for child in &class.children {
            let before = shelf.desks().get(&shelf.id()).and_then(|desk| desk.children.0.get(&child.id));
            let mut place = Place { look: before.and_then(|place| place.look.clone()), ..Place::default() };
            let mut saves = Vec::new();
            if let Some(player) = players.iter().find(|player| player.nickname == child.name) {
                let ticked = work.lessons(child.id);
                if !ticked.is_subset(&player.lessons) {
                    swap.store.edit_player(player, |player| player.lessons.extend(ticked.iter().cloned()))?;
                }
                place.lessons = &ticked | &player.lessons;
                let places = shelf.desks().values().filter_map(|desk| desk.children.0.get(&child.id));
                saves = swap.bring(child, places.flat_map(|place| &place.games).collect())?;
                place.games = swap.to_share(child, &saves, before.map_or(&[], |place| &place.games));
            }
            let ended = latest.get(&child.id).map(|attempt| Look::after(attempt, work.look(child.id), &saves));
            place.look = match self.sitting.as_mut().filter(|sitting| sitting.child == child.id) {
                Some(sitting) => Some(sitting.look(ended, place.look, work.look(child.id), &saves, Instant::now())),
                None => ended.or(place.look),
            };
            place.make_sound();
            desk.extend((place != Place::default()).then_some((child.id, place)));
        }
        swap.finish();
        shelf.computer.games = known;
        Ok(Desk(desk))
    }
}
