//! Keeping this computer's players as the class says. A child's player is the one who has the child's name.

use super::shelf::Shelf;
use crate::class::{Child, Class};
use crate::record::{Nickname, Player};
use crate::store::{Store, StoreError};

/// Erases, renames, adopts and hides players, and returns the cards as they then are. Each step is safe to repeat.
pub(super) fn follow(class: &Class, shelf: &mut Shelf, store: &mut dyn Store) -> Result<Vec<Player>, StoreError> {
    store.text().settled().names.heed(usize::MAX);
    finish_renaming(shelf, store)?;
    for id in &class.erased {
        if let Some(player) = shelf.computer.players.get(id) {
            store.erase_player(player, None)?;
            shelf.remove_damaged_files()?;
            shelf.computer.players.remove(id);
            shelf.save_computer()?;
        }
    }
    if shelf.computer.players.keys().any(|&id| class.child(id).is_none()) {
        let cards = nicknames(store)?;
        shelf.computer.players.retain(|&id, name| class.child(id).is_some() || cards.contains(name));
    }
    for child in &class.children {
        match shelf.computer.players.get(&child.id).cloned() {
            Some(name) if name.as_str() == child.name.as_str() => {}
            Some(name) => {
                if name != child.name {
                    free_name(child, class, shelf, store)?;
                }
                rename(name, child.name.clone(), shelf, store)?;
            }
            None => {
                // A player of that name is adopted, unless they are another child.
                if shelf.computer.players.values().any(|name| *name == child.name) {
                    free_name(child, class, shelf, store)?;
                }
                shelf.computer.players.insert(child.id, child.name.clone());
            }
        }
    }
    shelf.save_computer()?;
    let players = store.text().read_players()?;
    for (player, child) in players.iter().filter_map(|player| Some((player, class.child_named(&player.nickname)?))) {
        if player.avatar != child.avatar {
            store.text().edit_player(player, |player| player.avatar = child.avatar)?;
        }
        if player.is_removed != child.removed {
            store.text().set_removed(&player.nickname, child.removed)?;
        }
    }
    Ok(players)
}

fn nicknames(store: &mut dyn Store) -> Result<Vec<Nickname>, StoreError> {
    Ok(store.text().read_players()?.into_iter().map(|player| player.nickname).collect())
}

/// Whoever has the child's name steps aside, and is not taken for the child.
fn free_name(child: &Child, class: &Class, shelf: &mut Shelf, store: &mut dyn Store) -> Result<(), StoreError> {
    let mut taken = nicknames(store)?;
    taken.extend(shelf.computer.players.values().cloned());
    if !taken.contains(&child.name) {
        return Ok(());
    }
    let aside = child.name.told_apart(|name| taken.contains(name) || class.child_named(name).is_some());
    rename(child.name.clone(), aside, shelf, store)
}

fn rename(from: Nickname, to: Nickname, shelf: &mut Shelf, store: &mut dyn Store) -> Result<(), StoreError> {
    shelf.computer.renaming = Some((from, to));
    shelf.save_computer()?;
    finish_renaming(shelf, store)
}

fn finish_renaming(shelf: &mut Shelf, store: &mut dyn Store) -> Result<(), StoreError> {
    let Some((from, to)) = shelf.computer.renaming.take() else { return Ok(()) };
    match store.rename_player(&from, &to, None) {
        Ok(()) => shelf.computer.players.values_mut().filter(|name| **name == from).for_each(|name| *name = to.clone()),
        // Someone has taken the name meanwhile, so the next try begins afresh.
        Err(error) if !error.is_worth_retrying() => return shelf.save_computer().and(Err(error)),
        Err(error) => return Err(error),
    }
    shelf.save_computer()
}
