//! The garbage collector. It runs between leaps, when the only ids in use are a few roots.

use crate::store::{EMPTY, Id, LEAF, Store, UNKNOWN};
use crate::table::Table;

/// For each old entry of a table, whether it is kept, and then its new number.
type Numbers = Vec<u32>;

impl Store {
    /// Keeps the squares within `roots`, renumbers them, and forgets everything else.
    pub(crate) fn collect(&mut self, roots: [&mut Id; 2]) {
        // The numbers take less memory than the indexes, which have to be rebuilt anyway.
        self.short_leaps = Table::new(self.short_leaps.entries[0]);
        self.nodes.drop_index();
        self.leaves.drop_index();
        let mut numbers = [vec![0; self.nodes.entries.len()], vec![0; self.leaves.entries.len()]];
        roots.iter().for_each(|root| self.mark(**root, &mut numbers));

        compact(&mut self.nodes.entries, &mut numbers[0]);
        compact(&mut self.leaves.entries, &mut numbers[1]);
        let renumber = |id: Id| id & LEAF | numbers[usize::from(id >= LEAF)][(id & !LEAF) as usize];
        for (quad, result) in &mut self.nodes.entries {
            *quad = quad.map(renumber);
            // A result that happens to be kept is still right.
            let is_kept =
                *result == EMPTY || (*result != UNKNOWN && renumber(*result) & !LEAF != 0);
            *result = if is_kept { renumber(*result) } else { UNKNOWN };
        }
        roots.into_iter().for_each(|root| *root = renumber(*root));

        drop(numbers);
        self.nodes.reindex();
        self.leaves.reindex();
    }

    fn mark(&self, id: Id, numbers: &mut [Numbers; 2]) {
        let mark = &mut numbers[usize::from(id >= LEAF)][(id & !LEAF) as usize];
        if id != EMPTY && std::mem::replace(mark, 1) == 0 && id < LEAF {
            self.quad(id).into_iter().for_each(|quarter| self.mark(quarter, numbers));
        }
    }
}

/// Slides the marked entries down behind entry 0, and replaces each mark by the new number.
fn compact<T: Copy>(entries: &mut Vec<T>, numbers: &mut Numbers) {
    let mut kept = 1;
    for (old, number) in numbers.iter_mut().enumerate().filter(|(_, mark)| **mark != 0) {
        entries[kept] = entries[old];
        *number = kept as u32;
        kept += 1;
    }
    entries.truncate(kept);
    entries.shrink_to_fit();
}
