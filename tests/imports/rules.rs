//! What imports may not do.

use std::collections::{BTreeMap, BTreeSet};

use crate::modules::{Import, Path};

/// Stands among a folder's children for its own `mod.rs`.
const FOLDER_ITSELF: &str = "mod.rs";

pub struct Rules<'a> {
    /// A folder, and its children from the lowest up.
    pub floors: &'a [(&'a str, &'a [&'a str])],
    /// A module, and all that it may import from.
    pub fences: &'a [(&'a str, &'a [&'a str])],
}

/// For each child of one folder, the siblings that it imports, each with one of the imports that says so.
type Siblings<'a> = BTreeMap<&'a str, BTreeMap<&'a str, &'a Import>>;

impl Rules<'_> {
    pub fn faults(&self, imports: &BTreeSet<Import>) -> Vec<String> {
        let mut faults = BTreeSet::new();
        let mut folders: BTreeMap<&[String], Siblings<'_>> = BTreeMap::new();
        for import @ (importer, definer) in imports {
            let depth = importer.iter().zip(definer).take_while(|(one, other)| one == other).count();
            let [from, to] = [importer, definer].map(|path| path.get(depth).map_or(FOLDER_ITSELF, String::as_str));
            folders.entry(&importer[..depth]).or_default().entry(from).or_default().insert(to, import);
            faults.extend(self.floor_fault(&importer[..depth].join("::"), from, to, import));
            faults.extend(self.fence_fault(import));
        }
        faults.extend(folders.values().flat_map(circles));
        faults.into_iter().collect()
    }

    /// A folder's own `mod.rs` stands above all its floors.
    fn floor_fault(&self, folder: &str, from: &str, to: &str, import: &Import) -> Option<String> {
        let (_, floors) = self.floors.iter().find(|(name, _)| *name == folder)?;
        let height = |child: &str| floors.iter().chain([&FOLDER_ITSELF]).position(|floor| *floor == child);
        match (height(from), height(to)) {
            (None, _) => Some(format!("{from} has no floor")),
            (_, None) => Some(format!("{to} has no floor")),
            (from, to) => (from < to).then(|| format!("{}, which is above it", told(import))),
        }
    }

    fn fence_fault(&self, import @ (importer, definer): &Import) -> Option<String> {
        let is_within =
            |path: &Path, module: &str| format!("{}::", path.join("::")).starts_with(&format!("{module}::"));
        let (_, allowed) = self.fences.iter().find(|(module, _)| is_within(importer, module))?;
        let is_allowed = allowed.iter().any(|module| is_within(definer, module));
        (!is_allowed).then(|| format!("{}, which it must not know", told(import)))
    }
}

/// Each circle once, as all the imports that lie on it.
fn circles(siblings: &Siblings<'_>) -> BTreeSet<String> {
    let reach: BTreeMap<_, _> = siblings.keys().map(|&start| (start, reached_from(start, siblings))).collect();
    let circle_through = |(start, reached): (&&str, &BTreeSet<&str>)| {
        let leads_back =
            |child: &str| reached.contains(child) && reach.get(child).is_some_and(|far| far.contains(start));
        let members = siblings.iter().filter(|(child, _)| leads_back(child));
        let links = members.flat_map(|(_, imported)| imported.iter().filter(|(child, _)| leads_back(child)));
        let lines: String = links.map(|(_, import)| format!("\n  {}", told(import))).collect();
        (!lines.is_empty()).then(|| format!("a circle:{lines}"))
    };
    reach.iter().filter_map(circle_through).collect()
}

fn reached_from<'a>(start: &'a str, siblings: &Siblings<'a>) -> BTreeSet<&'a str> {
    let (mut reached, mut ahead) = (BTreeSet::new(), vec![start]);
    while let Some(child) = ahead.pop() {
        let imported = siblings.get(child).into_iter().flat_map(BTreeMap::keys);
        ahead.extend(imported.filter(|&&next| reached.insert(next)));
    }
    reached
}

fn told((importer, definer): &Import) -> String {
    let name = |path: &Path| if path.is_empty() { "lib.rs".to_owned() } else { path.join("::") };
    format!("{} imports {}", name(importer), name(definer))
}
