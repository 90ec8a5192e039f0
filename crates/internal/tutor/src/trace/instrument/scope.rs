//! Which variables exist at a place in the text, and which of them the code has used.

use syn::Pat;
use syn::visit::{self, Visit};

#[derive(Default)]
pub(super) struct Scope {
    /// The variables of the current function, the newest last.
    names: Vec<String>,
    uses: Vec<Use>,
    /// The macros that the current function defines.
    macros: Vec<Macro>,
}

struct Macro {
    name: String,
    /// The variables that it can change without being given them, by their indices in `names`.
    variables: Vec<usize>,
    /// All the words of its definition. Some may be other macros.
    words: Vec<String>,
}

struct Use {
    /// Its index in `names`.
    variable: usize,
    may_change_it: bool,
}

/// A place in the text, as far as the variables go.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    names: usize,
    uses: usize,
}

impl Scope {
    pub(super) fn mark(&self) -> Mark {
        Mark { names: self.names.len(), uses: self.uses.len() }
    }

    pub(super) fn declare(&mut self, name: &str) {
        self.names.push(name.to_owned());
    }

    /// Ends the variables that were declared after `mark`.
    pub(super) fn leave(&mut self, mark: Mark) {
        self.names.truncate(mark.names);
    }

    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// Takes note of a use of `name`, unless that is no variable.
    pub(super) fn note_use(&mut self, name: &str, may_change_it: bool) {
        self.uses.extend(self.find(name).map(|variable| Use { variable, may_change_it }));
    }

    /// A macro sees the variables that exist where it is defined, whatever hides them later.
    pub(super) fn define_macro(&mut self, name: String, words: Vec<String>) {
        let variables = words.iter().filter_map(|word| self.find(word)).collect();
        self.macros.push(Macro { name, variables, words });
    }

    /// If this function has defined a macro `name`, takes note of all that a call of it may change.
    pub(super) fn note_macro_call(&mut self, name: &str) {
        let (mut names, mut next) = (vec![name], 0);
        while let Some(&name) = names.get(next) {
            for called in self.macros.iter().filter(|it| it.name == name) {
                let uses = called.variables.iter();
                self.uses.extend(uses.map(|&variable| Use { variable, may_change_it: true }));
                for word in &called.words {
                    names.extend((!names.contains(&word.as_str())).then_some(word.as_str()));
                }
            }
            next += 1;
        }
    }

    /// The variables from before `mark` that were used after it, and that no newer one hides.
    pub(super) fn used_since(&self, mark: Mark) -> Vec<String> {
        self.names_since(mark, |_| true)
    }

    /// Those of them that may have been changed.
    pub(super) fn lent_since(&self, mark: Mark) -> Vec<String> {
        self.names_since(mark, |it| it.may_change_it)
    }

    fn names_since(&self, mark: Mark, counts: fn(&Use) -> bool) -> Vec<String> {
        let uses = &self.uses[mark.uses..];
        let is_wanted = |&(variable, name): &(usize, &String)| {
            uses.iter().any(|it| it.variable == variable && counts(it))
                && self.find(name) == Some(variable)
        };
        let older = self.names[..mark.names].iter().enumerate();
        older.filter(is_wanted).map(|(_, name)| name.clone()).collect()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().rposition(|other| other == name)
    }
}

/// The variables that `pattern` declares. Where it `can_fail`, a name with a capital is a constant or a
/// variant, as `None` is.
pub(super) fn declared_by(pattern: &Pat, can_fail: bool) -> Vec<String> {
    struct Names(Vec<String>);
    impl Visit<'_> for Names {
        fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
            let name = pattern.ident.to_string();
            self.0.extend((!self.0.contains(&name)).then_some(name));
            visit::visit_pat_ident(self, pattern);
        }
    }
    let mut names = Names(Vec::new());
    names.visit_pat(pattern);
    names.0.retain(|name| !(can_fail && name.starts_with(char::is_uppercase)));
    names.0
}
