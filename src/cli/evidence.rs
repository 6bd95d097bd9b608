//! A step's evidence as JSON. A cell is `[row, column]` and a candidate `[row, column, digit]`, all from 1.

use serde_json::{Value, json};

use crate::engine::logic::{
    Blocker, Bond, Bridge, Cause, Claim, Clue, Deadly, Escape, Evidence, Fish, Inference, Locked, Node, Reason, Source,
    Split, StrongLink, Subset, Upshot, WhatIf,
};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Step};

pub(super) trait ToJson {
    fn json(&self) -> Value;
}

/// An object with these members, after its kind if it has one.
macro_rules! object {
    ($($key:ident: $value:expr),*) => { json!({ $(stringify!($key): $value.json()),* }) };
    ($kind:literal $(, $key:ident: $value:expr)*) => { json!({ "kind": $kind $(, stringify!($key): $value.json())* }) };
}

macro_rules! to_json {
    ($($type:ty: $own:pat => $value:expr;)+) => {
        $(impl ToJson for $type {
            fn json(&self) -> Value {
                let $own = self;
                $value
            }
        })+
    };
}

impl<T: ToJson> ToJson for [T] {
    fn json(&self) -> Value {
        self.iter().map(T::json).collect()
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn json(&self) -> Value {
        self.as_slice().json()
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn json(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::json)
    }
}

to_json! {
    bool: truth => (*truth).into();
    str: text => text.into();
    Digit: digit => digit.get().into();
    DigitSet: digits => Vec::from_iter(digits.iter()).json();
    Cell: cell => json!([cell.row() + 1, cell.column() + 1]);
    Candidate: Candidate { cell, digit } => json!([cell.row() + 1, cell.column() + 1, digit.get()]);
    House: house => {
        let kind = match house {
            House::Box(_) => "box",
            House::Row(_) => "row",
            House::Column(_) => "column",
            House::Diagonal(_) => "diagonal",
            House::Group(_) => "group",
            House::Extra(_) => "extra-region",
        };
        json!([kind, house.index() + 1])
    };
    Locked: it => object!(digit: it.digit, house: it.house, cover: it.cover, cells: it.cells);
    Subset: it => object!(house: it.house, cells: it.cells, digits: it.digits);
    Fish: it => object!(digit: it.digit, bases: it.bases, covers: it.covers);
    StrongLink: it => object!(house: it.house, from: it.from, to: it.to);
    Node: it => object!(digit: it.digit, cells: it.cells);
    Bridge: it => match &it.bond {
        Bond::House(house) => object!(from: it.from, to: it.to, house: house),
        Bond::Set(set) => object!(from: it.from, to: it.to, set: set),
    };
    Upshot: it => match it {
        Upshot::Trap => object!("trap"),
        Upshot::Wrap(cells) => object!("wrap", cells: cells),
        Upshot::Clash(cells) => object!("clash", cells: cells),
        Upshot::Cornered => object!("cornered"),
    };
    Escape: it => match it {
        Escape::OneCell(cell) => object!("one-cell", cell: cell),
        Escape::OneDigit(digit) => object!("one-digit", digit: digit),
        Escape::Tied(house, digit) => object!("tied", house: house, digit: digit),
        Escape::Diagonal(sides, digit) => object!("diagonal", houses: sides, digit: digit),
        Escape::Corner(cell, digit) => object!("corner", cell: cell, digit: digit),
        Escape::Naked(set) => object!("naked-set", set: set),
        Escape::Hidden(set) => object!("hidden-set", set: set),
    };
    Split: it => match it {
        Split::Cell(cell) => object!("cell", cell: cell),
        Split::House(house, digit) => object!("house", house: house, digit: digit),
        Split::Candidate(candidate) => object!("candidate", candidate: candidate),
    };
    Cause: it => match it {
        Cause::Supposed => object!("supposed"),
        Cause::Rival(rival) => object!("rival", candidate: rival),
        Cause::Clue(rival, clue) => object!("clue", candidate: rival, clue: clue),
        Cause::LastDigit(gone) => object!("last-digit", without: gone),
        Cause::LastPlace(house, gone) => object!("last-place", house: house, without: gone),
        Cause::Lemma(step, gone) => object!("step", technique: step.technique.name(), without: gone, evidence: step),
    };
    Inference: Inference { claim: Claim { candidate, holds }, cause } => object!(candidate: candidate, holds: holds, cause: cause);
    Clue: it => match &it.source {
        Source::Rule(rule) => object!("rule", rule: rule.kind().name(), cells: it.condition.cells),
        Source::House(house) => object!("house", house: house, cells: it.condition.cells),
        Source::Balance(sums) => {
            object!("balance", houses: sums.houses, taken: sums.taken, added: sums.added, cells: it.condition.cells)
        }
    };
    Blocker: it => match it {
        Blocker::Cell(cell) => object!("cell", cell: cell),
        Blocker::Cage(cage) => object!("cage", clue: cage),
        Blocker::Digit(house, digit) => object!("digit", house: house, digit: digit),
    };
    Reason: it => match it {
        Reason::LastDigit(cell) => object!("last-digit", cell: cell),
        Reason::LastPlace(house, digit) => object!("last-place", house: house, digit: digit),
        Reason::Locked(house, digit) => object!("locked", house: house, digit: digit),
        Reason::Clue(clue) => object!("clue", clue: clue),
        Reason::Needed(clue, digit) => object!("needed", clue: clue, digit: digit),
        Reason::WhatIf(inner) => inner.json(),
    };
    WhatIf: it => {
        let sequels = it.sequels.iter().map(|sequel| object!(reason: sequel.reason, place: sequel.place, remove: sequel.remove));
        json!({ "kind": "what-if", "sequels": Value::from_iter(sequels), "dead_end": it.dead_end.json() })
    };
    Deadly: it => {
        let (cells, pair) = (it.ring.as_ref().map(|ring| ring.cells.clone()), it.ring.as_ref().map(|ring| ring.pair));
        object!("deadly", cells: cells, digits: pair, extras: it.extras, escape: it.escape)
    };
    Step: step => match &step.evidence {
        Evidence::LastCell(house) => object!("last-cell", house: house),
        Evidence::HiddenSingle(house) => object!("hidden-single", house: house),
        Evidence::NakedSingle => object!("naked-single", cell: step.place.map(|place| place.cell)),
        Evidence::Locked(lock) => object!("locked", lock: lock),
        Evidence::DirectLocked(lock, house) => object!("direct-locked", lock: lock, house: house),
        Evidence::NakedSet(set) => object!("naked-set", set: set),
        Evidence::HiddenSet(set) => object!("hidden-set", set: set),
        Evidence::DirectHiddenSet(set) => object!("direct-hidden-set", set: set),
        Evidence::Fish(fish) => object!("fish", fish: fish),
        Evidence::Finned(fish, fins) => object!("fish", fish: fish, fins: fins),
        Evidence::Colouring(it) => {
            let clusters = it.clusters.iter().map(|cluster| object!(links: cluster.links, teams: cluster.teams));
            json!({ "kind": "colouring", "digit": it.digit.json(), "clusters": Value::from_iter(clusters), "upshot": it.upshot.json() })
        }
        Evidence::SueDeCoq(it) => object!("sue-de-coq", crossing: it.crossing, line: it.line, box: it.in_box),
        Evidence::Linked(it) => object!("bridges", bridges: it.bridges, loop: it.is_loop),
        Evidence::Blossom(it) => object!("blossom", stem: it.stem, petals: it.petals),
        Evidence::StrongLinks(digit, links) => object!("strong-links", digit: digit, links: links),
        Evidence::Wing(it) => object!("wing", digit: it.digit, pivot: it.pivot, tips: it.tips),
        Evidence::SetWing(it) => object!("set-wing", set: it.set, tip: it.tip, link: it.link, digit: it.digit, closed: it.closed),
        Evidence::AlignedPair(it) => object!("aligned-pair", partner: it.partner, witnesses: it.witnesses),
        Evidence::Deadly(deadly) => deadly.json(),
        Evidence::Chain(proof) => object!("chain", links: proof),
        Evidence::Contradiction(proof) => object!("contradiction", links: proof),
        Evidence::Cases(split, branches) => object!("cases", split: split, branches: branches),
        Evidence::Remainder(clue) => object!("remainder", clue: clue),
        Evidence::ParitySingle(house) => object!("parity-single", house: house),
        Evidence::Squeeze(clue, room) => object!("squeeze", clue: clue, digits: room),
        Evidence::Narrowed(clue) => object!("narrowed", clue: clue),
        Evidence::Needed(clue, digit) => object!("needed", clue: clue, digit: digit),
        Evidence::Blocked(it) => object!("blocked", clue: it.cage, struck: it.struck, blocker: it.blocker),
        Evidence::CommonPeer(house, digit) => object!("common-peer", house: house, digit: digit),
        Evidence::Leftovers(it) => object!("leftovers", lines: it.lines, regions: it.regions, inside: it.inside, outside: it.outside),
        Evidence::WhatIf(what_if) => what_if.json(),
        Evidence::Trial => object!("trial"),
    };
}
