//! The garbage collector. It runs between leaps, when the only ids in use are a few roots.

use crate::store::{EMPTY, Id, LEAF, Store, UNKNOWN};
use crate::table::{Entry, Table};

/// For each old entry of the two tables, 0 if it goes. Otherwise 1 at first, then its new number.
struct Survivors {
    nodes: Vec<u32>,
    leaves: Vec<u32>,
}

impl Survivors {
    /// Marks a square, and says whether that is news.
    fn mark(&mut self, id: Id) -> bool {
        let marks = if id & LEAF == 0 { &mut self.nodes } else { &mut self.leaves };
        id != EMPTY && std::mem::replace(&mut marks[(id & !LEAF) as usize], 1) == 0
    }

    /// The new id of a square, if it is kept.
    fn new_id(&self, id: Id) -> Option<Id> {
        let numbers = if id & LEAF == 0 { &self.nodes } else { &self.leaves };
        let number = *numbers.get((id & !LEAF) as usize)?;
        (id == EMPTY || number != 0).then_some(id & LEAF | number)
    }
}

impl Store {
    /// Keeps the squares within `roots`, renumbers them, and forgets everything else.
    pub(crate) fn collect(&mut self, roots: [&mut Id; 2]) {
        // The numbers take less memory than the indexes, which have to be rebuilt anyway.
        self.short_leaps = Table::new((EMPTY, 0), EMPTY);
        self.nodes.drop_index();
        self.leaves.drop_index();
        let mut survivors = Survivors {
            nodes: vec![0; self.nodes.entries.len()],
            leaves: vec![0; self.leaves.entries.len()],
        };
        roots.iter().for_each(|root| self.mark(**root, &mut survivors));

        compact(&mut self.nodes.entries, &mut survivors.nodes);
        compact(&mut self.leaves.entries, &mut survivors.leaves);
        let marked = |id| survivors.new_id(id).expect("all that a root holds is marked");
        for Entry { key: quarters, value: center } in &mut self.nodes.entries {
            *quarters = quarters.map(marked);
            // A center that happens to be kept is still right.
            *center = survivors.new_id(*center).unwrap_or(UNKNOWN);
        }
        roots.into_iter().for_each(|root| *root = marked(*root));

        drop(survivors);
        self.nodes.reindex();
        self.leaves.reindex();
    }

    fn mark(&self, id: Id, survivors: &mut Survivors) {
        if survivors.mark(id) && id & LEAF == 0 {
            self.quad(id).into_iter().for_each(|quarter| self.mark(quarter, survivors));
        }
    }
}

/// Slides the marked entries down behind entry 0, and replaces each mark by the new number.
fn compact<T: Copy>(entries: &mut Vec<T>, marks: &mut [u32]) {
    let mut kept = 1;
    for (old, mark) in marks.iter_mut().enumerate().filter(|(_, mark)| **mark != 0) {
        entries[kept] = entries[old];
        *mark = kept as u32;
        kept += 1;
    }
    entries.truncate(kept);
    entries.shrink_to_fit();
}
