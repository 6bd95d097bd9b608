//! Giving the history back what it has lost, from a copy of its attempts.

use std::collections::{BTreeSet, HashMap};

use super::TextStore;
use super::log::{self, Event, Log};
use crate::record::{Attempt, Nickname};
use crate::store::warning::Trouble;
use crate::store::{StoreError, disk};

impl TextStore {
    /// Adds the attempts of the `copy` that have no line in the `log`. Tells whether the history has changed.
    ///
    /// The caller has held the data folder's lock since before it read either.
    pub(in crate::store) fn bring_back(&mut self, copy: Vec<Attempt>, log: &Log) -> Result<bool, StoreError> {
        if copy.is_empty() {
            return Ok(false);
        }
        let mut events = self.lost_renamings(&copy, log)?;
        let renamings = events.len();
        events.extend(copy.into_iter().filter(|attempt| !log.ids.contains(&attempt.id)).map(Event::Attempt));
        if events.is_empty() {
            return Ok(false);
        }
        let (file, count) = (self.folder.history(), events.len() - renamings);
        log::append(&file, &events, &mut self.warnings)?;
        if count > 0 {
            self.warnings.add(Trouble::BroughtBack { file, count });
        }
        Ok(true)
    }

    /// Where the two name different players for one attempt, the name that has a card is the present one.
    fn lost_renamings(&self, copy: &[Attempt], log: &Log) -> Result<Vec<Event>, StoreError> {
        let copied: HashMap<_, _> = copy.iter().map(|attempt| (attempt.id, &attempt.player)).collect();
        let both_names = log.attempts.iter().filter_map(|attempt| Some((&attempt.player, *copied.get(&attempt.id)?)));
        let disputed: BTreeSet<_> = both_names.filter(|(logged, copied)| logged != copied).collect();
        let has_card = |player: &Nickname| disk::exists(&self.folder.player(player));
        let mut renamings = Vec::new();
        for (logged, copied) in disputed {
            if has_card(copied)? && !has_card(logged)? {
                renamings.push(Event::Rename { from: logged.clone(), to: copied.clone() });
            }
        }
        Ok(renamings)
    }
}
