//! Inserting probes, which are calls of the recorder, into an attempt's text. Nothing is removed, and
//! nothing of the reader's is evaluated twice.
//!
//! This file has the probes for blocks, statements and variables, and `expressions.rs` the others. Both
//! work on the state in `probes.rs`.
//!
//! A variable is recorded where it is declared, and again after each statement that may have changed it.
//! If that second probe compiles, the borrow checker has proved that no reference is left that could
//! change the variable later. If it does not compile, the variable has no value in the trace from there
//! on. Either way, the trace shows no old value.

mod expressions;
mod insertions;
mod probes;
mod scope;
#[cfg(test)]
mod tests;

use std::mem;

use life_harness::recorder::{Block, Origin, Probe};
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Expr, FnArg, Pat, ReturnType, Signature, Stmt};

use expressions::Usage;
use insertions::Insertions;
pub(super) use insertions::{Detail, Instrumented, Line, Reduced};
use probes::{Probes, RECORDER, Start, Tail, call, end, line};
use scope::{Scope, declared_by};

/// `source` with probes, or `None` if it cannot be parsed.
pub(super) fn instrument(source: &str, reduced: &Reduced) -> Option<Instrumented> {
    // syn would drop a byte order mark and a shebang line, which shifts every place after them.
    let mut source = source.trim_start_matches('\u{feff}').to_owned();
    if source.starts_with("#!/") {
        source.replace_range(..2, "//");
    }
    let file = syn::parse_file(&source).ok()?;
    let insertions = Insertions::new(reduced);
    let mut probes = Probes {
        source: &source,
        insertions,
        scope: Scope::default(),
        statement: Start::default(),
    };
    probes.visit_file(&file);
    Some(probes.insertions.apply(&source))
}

impl Probes<'_> {
    fn function(&mut self, signature: &Signature, body: &syn::Block) {
        if signature.constness.is_some() {
            return;
        }
        let outer = (mem::take(&mut self.scope), mem::take(&mut self.statement));
        let names = signature.inputs.iter().flat_map(|input| match input {
            FnArg::Typed(typed) => declared_by(&typed.pat, false),
            FnArg::Receiver(_) => vec!["self".to_owned()],
        });
        let (offset, line) = (inside(body), line(&signature.ident));
        self.enter(offset, line, Block::Function);
        self.declare(offset, line, Origin::Parameter, &Vec::from_iter(names));
        let has_result = matches!(signature.output, ReturnType::Type(..));
        self.statements(body, if has_result { Tail::Returned } else { Tail::Unit });
        (self.scope, self.statement) = outer;
    }

    fn closure(&mut self, closure: &syn::ExprClosure) {
        let (line, mark) = (line(closure), self.scope.mark());
        let outer = mem::replace(&mut self.statement, Start { line, mark });
        self.in_braces(&closure.body, |this, offset| {
            this.enter(offset, line, Block::Closure);
            let before_its_own = this.insertions.count();
            let names = closure.inputs.iter().flat_map(|input| declared_by(input, false));
            this.declare(offset, line, Origin::Parameter, &Vec::from_iter(names));
            this.result(&closure.body, Tail::Returned);
            // What it captures is known only now, but is recorded first.
            let after_its_body = this.insertions.count();
            for name in this.scope.used_since(mark) {
                this.variable(offset, line, Origin::Captured, &name);
            }
            this.insertions.move_back(after_its_body, before_its_own);
        });
        self.scope.leave(mark);
        self.statement = outer;
    }

    /// The body of a loop. A `for` has a `pattern`.
    fn loop_body(&mut self, line: usize, pattern: Option<&Pat>, body: &syn::Block) {
        let (offset, mark) = (inside(body), self.scope.mark());
        self.enter(offset, line, Block::Loop);
        let names = pattern.map(|pattern| declared_by(pattern, false));
        self.declare(offset, line, Origin::Loop, &names.unwrap_or_default());
        self.record_lent(offset, self.statement);
        self.statements(body, Tail::Unit);
        self.scope.leave(mark);
    }

    /// A block that is no function's and no loop's.
    fn block(&mut self, block: &syn::Block, tail: Tail) {
        let mark = self.scope.mark();
        self.record_lent(inside(block), self.statement);
        if block.stmts.iter().any(|statement| matches!(statement, Stmt::Local(_))) {
            self.enter(inside(block), line(block), Block::Plain);
        }
        self.statements(block, tail);
        self.scope.leave(mark);
    }

    fn arm(&mut self, arm: &syn::Arm, tail: Tail) {
        let (pattern, guard) = match &arm.pat {
            Pat::Guard(guarded) => (&*guarded.pat, Some(&*guarded.guard)),
            pattern => (pattern, None),
        };
        let (names, line) = (declared_by(pattern, true), line(pattern));
        let mark = self.scope.mark();
        let part = |this: &mut Self, part: &Expr, tail| {
            let mark = this.scope.mark();
            this.in_braces(part, |this, offset| {
                this.enter(offset, line, Block::Plain);
                this.declare(offset, line, Origin::Let, &names);
                this.record_lent(offset, this.statement);
                this.result(part, tail);
            });
            this.scope.leave(mark);
        };
        match guard {
            // A `let` cannot stand in braces. Its variables last to the end of the arm.
            Some(guard) if has_a_let(guard) => {
                let offset = guard.span().byte_range().start;
                self.insertions.insert_always(offset, "true");
                self.declare_in_a_condition(offset, line, &names);
                self.insertions.insert_always(offset, "&&");
                self.expression(guard, Usage::Read);
                self.in_braces(&arm.body, |this, offset| {
                    this.record_lent(offset, this.statement);
                    this.result(&arm.body, tail);
                });
            }
            _ => {
                guard.inspect(|guard| part(self, guard, Tail::Used));
                part(self, &arm.body, tail);
            }
        }
        self.scope.leave(mark);
    }

    /// The `let` in the condition of an `if`, a `while` or a guard.
    fn condition(&mut self, condition: &syn::ExprLet) {
        self.expression(&condition.expr, Usage::Value);
        let names = declared_by(&condition.pat, true);
        self.declare_in_a_condition(end(condition), line(condition), &names);
    }

    /// The probes become further conditions, so that they come before all that can use the variables.
    fn declare_in_a_condition(&mut self, offset: usize, line: usize, names: &[String]) {
        let probe = self.insertions.probe(line, false);
        self.insertions.insert(offset, probe, format!("&& {}", entering(probe, Block::Plain)));
        self.insertions.insert_always(offset, "&& {");
        self.declare(offset, line, Origin::Let, names);
        self.insertions.insert_always(offset, "true }");
    }

    fn statements(&mut self, block: &syn::Block, tail: Tail) {
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            self.statement(statement, if is_last { tail } else { Tail::Unit });
        }
    }

    /// `tail` says what happens to its value, if it has no semicolon.
    fn statement(&mut self, statement: &Stmt, tail: Tail) {
        if let Stmt::Item(item) = statement {
            if let syn::Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. }) = item {
                self.scope
                    .define_macro(name.to_string(), expressions::names_in(mac.tokens.clone()));
            }
            return self.visit_item(item);
        }
        let start = Start { line: line(statement), mark: self.scope.mark() };
        let outer = mem::replace(&mut self.statement, start);
        let (probe, after) = (self.insertions.probe(start.line, false), end(statement));
        let text = call("statement", probe, "") + ";";
        self.insertions.insert(statement.span().byte_range().start, probe, text);
        match statement {
            Stmt::Local(local) => self.local(local, start),
            Stmt::Expr(value, None) if tail != Tail::Unit => self.result(value, tail),
            Stmt::Macro(call) if call.semi_token.is_none() && tail != Tail::Unit => {
                self.macro_call(&call.mac)
            }
            Stmt::Macro(call) => {
                self.macro_call(&call.mac);
                self.insertions.insert_always(after, ";");
                self.record_lent(after, start);
            }
            Stmt::Expr(value, semicolon) => {
                self.result(value, if semicolon.is_some() { Tail::Used } else { Tail::Unit });
                // An assignment records what it changes itself.
                if !expressions::is_assignment(value) {
                    self.insertions.insert_always(after, ";");
                    self.record_lent(after, start);
                }
            }
            Stmt::Item(_) => {}
        }
        self.statement = outer;
    }

    fn local(&mut self, local: &syn::Local, start: Start) {
        let otherwise = local.init.as_ref().and_then(|init| init.diverge.as_ref());
        if let Some(init) = &local.init {
            self.expression(&init.expr, Usage::Value);
        }
        if let Some((_, otherwise)) = otherwise {
            self.expression(otherwise, Usage::Value);
        }
        let names = declared_by(&local.pat, otherwise.is_some());
        names.iter().for_each(|name| self.scope.declare(name));
        self.record_lent(end(local), start);
        for name in names {
            self.variable(end(local), start.line, Origin::Let, &name);
        }
    }

    /// Puts braces around `expression`, so that `fill` can insert statements before it, at the offset
    /// that it is given.
    fn in_braces(&mut self, expression: &Expr, fill: impl FnOnce(&mut Self, usize)) {
        let bytes = expression.span().byte_range();
        self.insertions.insert_always(bytes.start, "{");
        fill(self, bytes.start);
        self.insertions.insert_always(bytes.end, "}");
    }

    fn enter(&mut self, offset: usize, line: usize, block: Block) {
        let probe = self.insertions.probe(line, false);
        self.insertions.insert(offset, probe, entering(probe, block) + ";");
    }

    fn declare(&mut self, offset: usize, line: usize, origin: Origin, names: &[String]) {
        for name in names {
            self.scope.declare(name);
            self.variable(offset, line, origin, name);
        }
    }

    /// Records each variable that may have changed since `start`.
    fn record_lent(&mut self, offset: usize, start: Start) {
        for name in self.scope.lent_since(start.mark) {
            self.variable(offset, start.line, Origin::Lent, &name);
        }
    }

    fn variable(&mut self, offset: usize, line: usize, origin: Origin, name: &str) {
        let probe = self.insertions.probe(line, true);
        let about = format!("{RECORDER}::Origin::{origin:?}, {name:?}");
        let text = match self.insertions.detail(probe) {
            Detail::Full => call("variable", probe, &format!("{about}, &{name}")),
            Detail::OnlyText => call("debug_variable", probe, &format!("{about}, &{name}")),
            Detail::OnlyName | Detail::Nothing => call("unseen_variable", probe, &about),
        };
        self.insertions.insert(offset, probe, text + ";");
    }
}

/// This finds the functions. Constants are left alone, since the recorder cannot run in the compiler.
impl Visit<'_> for Probes<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        function.default.iter().for_each(|body| self.function(&function.sig, body));
    }
}

fn has_a_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => has_a_let(&both.left) || has_a_let(&both.right),
        _ => matches!(condition, Expr::Let(_)),
    }
}

fn entering(probe: Probe, block: Block) -> String {
    format!("let _life = {}", call("enter", probe, &format!("{RECORDER}::Block::{block:?}")))
}

/// The offset just after a block's `{`.
fn inside(block: &syn::Block) -> usize {
    end(&block.brace_token.span.open())
}
