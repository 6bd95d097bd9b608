use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::about::About;
use super::cage::Cage;
use super::condition::Condition;
use super::demand::Demand;
use super::dot::{Dot, DotKind};
use super::extra_region::DisjointGroups;
use super::extreme::Extreme;
use super::flaw::{Flaw, IllFormed};
use super::kind::RuleKind;
use super::meaning::Setting;
use super::rule::Rule;
use super::variant::Variant;
use crate::engine::{CellSet, House, Size, Topology};

/// A grid's size and all its rules. Clones share them, and a classic grid's cost nothing.
#[derive(Clone)]
pub(crate) struct Rules {
    size: Size,
    /// One pointer for all of it, since a file may hold a million grids.
    added: Option<Arc<Added>>,
}

/// The tables wait until they are needed, since most grids in a history are only compared.
struct Added {
    list: Vec<Rule>,
    about: Option<About>,
    tables: OnceLock<Box<Tables>>,
}

struct Tables {
    topology: Topology,
    /// For each rule of the list.
    conditions: Vec<Vec<Condition>>,
}

impl Rules {
    /// More than a 16x16 has with a mark on every cell and on every side.
    pub(crate) const MOST: usize = 1000;

    pub(crate) const fn classic(size: Size) -> Self {
        Self { size, added: None }
    }

    /// Checks the rules. Their order, their repeats and regions that are just the boxes make no difference.
    pub(crate) fn new(size: Size, rules: impl IntoIterator<Item = Rule>) -> Result<Self, IllFormed> {
        let mut list: Vec<Rule> = rules.into_iter().take(Self::MOST + 1).collect();
        if list.len() > Self::MOST {
            return Err(IllFormed::TooMany { most: Self::MOST });
        }
        list.iter_mut().try_for_each(|rule| rule.settle(size))?;
        list.sort_unstable();
        list.dedup();
        if let [Rule::Jigsaw(_), Rule::Jigsaw(_), ..] = list[..] {
            return Err(IllFormed::Rule { kind: RuleKind::Jigsaw, at: None, flaw: Flaw::Regions });
        }
        list.retain(|rule| !matches!(rule, Rule::Jigsaw(jigsaw) if jigsaw.is_classic(size)));
        Ok(Self::settled(size, list, None))
    }

    fn settled(size: Size, list: Vec<Rule>, about: Option<About>) -> Self {
        let has_any = !list.is_empty() || about.is_some();
        Self { size, added: has_any.then(|| Arc::new(Added { list, about, tables: OnceLock::new() })) }
    }

    /// The same rules, with what their setter wrote.
    pub(crate) fn described(self, about: &About) -> Self {
        Self::settled(self.size, self.list().to_vec(), Some(about.tidied()).filter(|about| *about != About::default()))
    }

    pub(crate) fn about(&self) -> Option<&About> {
        self.added.as_ref()?.about.as_ref()
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.list().is_empty()
    }

    /// The rules beyond rows, columns and boxes, in order.
    pub(crate) fn list(&self) -> &[Rule] {
        self.added.as_ref().map_or(&[], |added| &added.list)
    }

    /// Each kind of rule that there is, once.
    pub(crate) fn kinds(&self) -> Vec<RuleKind> {
        std::collections::BTreeSet::from_iter(self.list().iter().map(Rule::kind)).into_iter().collect()
    }

    /// The variant that all the rules belong to. A classic grid has none, and nor has a mixture.
    pub(crate) fn variant(&self) -> Option<Variant> {
        let mut variants = self.list().iter().map(|rule| Variant::made_of(rule.kind()));
        let first = variants.next()?;
        first.filter(|_| variants.all(|variant| variant == first))
    }

    /// Whether any rule goes by what the digits are worth, so that pictures cannot stand for them.
    pub(crate) fn need_numbers(&self) -> bool {
        use RuleKind::{AntiKing, AntiKnight, Clone, Diagonal, DisjointGroups, ExtraRegion, Jigsaw, Palindrome};
        let by_sameness = [Jigsaw, Diagonal, ExtraRegion, DisjointGroups, AntiKnight, AntiKing, Palindrome, Clone];
        self.list().iter().any(|rule| !by_sameness.contains(&rule.kind()))
    }

    pub(crate) fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.list().iter().filter_map(|rule| if let Rule::Cage(cage) = rule { Some(cage) } else { None })
    }

    #[inline]
    pub(crate) fn topology(&self) -> &Topology {
        self.tables().map_or_else(|| Topology::classic(self.size), |tables| &tables.topology)
    }

    /// All that the rules ask beyond rows, columns and boxes, each with the rule that asks it.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (&Rule, &Condition)> + Clone {
        let by_rule = self.list().iter().zip(self.tables().map_or(&[][..], |tables| &tables.conditions));
        by_rule.flat_map(|(rule, conditions)| conditions.iter().map(move |condition| (rule, condition)))
    }

    #[inline]
    fn tables(&self) -> Option<&Tables> {
        let added = self.added.as_ref().filter(|added| !added.list.is_empty())?;
        Some(added.tables.get_or_init(|| Box::new(Tables::new(self.size, &added.list))))
    }
}

impl Tables {
    fn new(size: Size, list: &[Rule]) -> Self {
        let mut topology = houses(size, list);
        let setting = setting(&topology, list);
        let conditions: Vec<Vec<Condition>> = list.iter().map(|rule| rule.conditions(&setting)).collect();
        for condition in conditions.iter().flatten().filter(|condition| condition.demand == Demand::Distinct) {
            topology.make_peers(&condition.cells);
        }
        Self { topology, conditions }
    }
}

fn houses(size: Size, list: &[Rule]) -> Topology {
    let mut topology = match list.first() {
        Some(Rule::Jigsaw(jigsaw)) => jigsaw.topology(size),
        _ => Topology::classic(size).clone(),
    };
    // Regions beyond these still make their cells peers.
    let mut extras = (0..House::EXTRAS).map(House::Extra);
    for rule in list {
        match rule {
            Rule::Diagonal(diagonal) => topology.add_house(diagonal.house(), &rule.cells(size)),
            Rule::ExtraRegion(region) if region.cells.len() == size.side() => {
                if let Some(house) = extras.next() {
                    topology.add_house(house, &region.cells);
                }
            }
            Rule::DisjointGroups(_) => {
                for (cells, place) in DisjointGroups::groups(&topology).iter().zip(0..) {
                    topology.add_house(House::Group(place), cells);
                }
            }
            _ => {}
        }
    }
    topology
}

fn setting<'a>(topology: &'a Topology, list: &[Rule]) -> Setting<'a> {
    let (size, none) = (topology.size(), CellSet::EMPTY);
    let mut setting = Setting { size, topology, dotted: Vec::new(), lettered: Vec::new(), maxima: none, minima: none };
    for rule in list {
        match *rule {
            Rule::Dot(Dot { cells, kind: DotKind::X | DotKind::V }) => setting.lettered.push(cells),
            Rule::Dot(Dot { cells, .. }) => setting.dotted.push(cells),
            Rule::Extreme(Extreme::Maximum(cell)) => setting.maxima.insert(cell),
            Rule::Extreme(Extreme::Minimum(cell)) => setting.minima.insert(cell),
            _ => {}
        }
    }
    setting
}

/// What the setter wrote is no part of a puzzle's identity.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.list() == other.list()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.list()).hash(state);
    }
}

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.size, self.list()).fmt(f)
    }
}
