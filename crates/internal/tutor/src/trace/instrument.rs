//! Inserting probes, which are calls of the recorder, into an attempt's text.
//!
//! Nothing is removed and no line break is added, so every line keeps its number.

use std::collections::BTreeSet;

use life_harness::recorder::kind;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, FnArg, Pat, Signature, Stmt};

const RECORDER: &str = "::life_harness::recorder";
/// Methods that change their receiver. After one of them, the variable is recorded again.
const CHANGING: &str = "push push_back insert extend remove pop clear fill swap clone_from";
/// Methods that can write cells without a probe seeing it.
const OVERWRITING: &str = "fill swap swap_with_slice clone_from clone_from_slice copy_from_slice";
/// Methods that can be called a second time, in a probe, with no effect.
const HARMLESS: &str =
    "len min max into try_into unwrap wrapping_add wrapping_sub wrapping_add_signed";

/// What the probes may miss.
#[derive(Clone, Copy, Default)]
pub(super) struct Unseen {
    pub(super) reads: bool,
    pub(super) writes: bool,
}

/// `text` with probes on all lines but those `left_alone`, or `None` if it cannot be parsed.
pub(super) fn instrument(
    text: &str,
    left_alone: &BTreeSet<usize>,
    with_variables: bool,
) -> Option<(String, Unseen)> {
    let text = text.trim_start_matches('\u{feff}');
    let (insertions, unseen) = Default::default();
    let mut probes = Probes { text, left_alone, with_variables, insertions, unseen };
    probes.visit_file(&syn::parse_file(text).ok()?);
    // The sort is stable, so probes at one place stay in the order of their nesting.
    probes.insertions.sort_by_key(|&(offset, _)| offset);
    let (mut traced, mut done) = (String::new(), 0);
    for (offset, probe) in &probes.insertions {
        traced.extend([text.get(done..*offset)?, probe]);
        done = *offset;
    }
    Some((traced + &text[done..], probes.unseen))
}

struct Probes<'a> {
    text: &'a str,
    left_alone: &'a BTreeSet<usize>,
    with_variables: bool,
    /// Each probe, and the byte that it goes before.
    insertions: Vec<(usize, String)>,
    unseen: Unseen,
}

impl Probes<'_> {
    /// Puts `before` and `after` around `node`, and lets `inside` add the probes between them.
    /// Returns whether it did.
    fn wrap(
        &mut self,
        node: &impl Spanned,
        [before, after]: [String; 2],
        inside: impl FnOnce(&mut Self),
    ) -> bool {
        let (span, bytes) = (node.span(), node.span().byte_range());
        let is_allowed =
            ![span.start().line, span.end().line].iter().any(|it| self.left_alone.contains(it));
        self.insertions.extend(is_allowed.then_some((bytes.start, before)));
        inside(self);
        self.insertions.extend(is_allowed.then_some((bytes.end, after)));
        is_allowed
    }

    /// The text of `node`, on one line.
    fn source(&self, node: &impl Spanned) -> String {
        Vec::from_iter(self.text[node.span().byte_range()].split_whitespace()).join(" ")
    }

    fn variable(&self, kind: char, line: usize, name: &str) -> String {
        // `*cell` and `row[c]` may be cells, so they are recorded even if variables are not.
        let is_wanted = self.with_variables || name.contains(['*', '[']);
        let probe = format!("{RECORDER}::Value(&{name}).note({kind:?}, {line}, {name:?});");
        if is_wanted { probe } else { String::new() }
    }

    /// Records each variable that the `patterns` bind.
    fn variables(&self, kind: char, line: usize, patterns: &[&Pat]) -> String {
        struct Names(Vec<String>);
        impl Visit<'_> for Names {
            fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
                self.0.push(pattern.ident.to_string());
            }
        }
        let mut names = Names(Vec::new());
        patterns.iter().for_each(|pattern| names.visit_pat(pattern));
        let bound = names.0.iter().filter(|name| name.starts_with(char::is_lowercase));
        bound.map(|name| self.variable(kind, line, name)).collect()
    }

    /// The probes at the start of a block.
    fn enter(&self, what: &str, head: &impl Spanned, parameters: &[&Pat]) -> String {
        let (line, place) = (line(head), head.span().byte_range().start);
        let variables = self.variables(kind::PARAMETER, line, parameters);
        format!("let _life = {RECORDER}::enter({line}, \"{place}\", {what:?}); {variables}")
    }

    fn body(&mut self, what: &str, head: &impl Spanned, parameters: &[&Pat], block: &Block) {
        let probes = [String::new(), self.enter(what, head, parameters)];
        self.wrap(&block.brace_token.span.open(), probes, |_| {});
        visit::visit_block(self, block);
    }

    fn function(&mut self, signature: &Signature, block: &Block) {
        let patterns = signature.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(&*typed.pat),
            FnArg::Receiver(_) => None,
        });
        if signature.constness.is_none() {
            self.body("fn", signature, &Vec::from_iter(patterns), block);
        }
    }

    /// For `grid[i][j]`: the start of a probe, which the cell and a `)` have to follow.
    fn cell(&self, kind: char, place: &Expr) -> Option<String> {
        let Expr::Index(outer) = place else { return None };
        let Expr::Index(inner) = &*outer.expr else { return None };
        let is_named = matches!(*inner.expr, Expr::Path(_) | Expr::Field(_) | Expr::Paren(_));
        let is_slice = [outer, inner].iter().any(|it| matches!(*it.index, Expr::Range(_)));
        let (grid, line) = (self.source(&inner.expr), line(place));
        (is_named && !is_slice && is_harmless(&inner.expr))
            .then(|| format!("{RECORDER}::cell(({kind:?}, {line}, {grid:?}), &{grid}[..], &"))
    }

    /// The probes after an assignment to `place`.
    fn assigned(&mut self, kind: char, place: &Expr) -> String {
        match place {
            Expr::Tuple(tuple) => tuple.elems.iter().map(|it| self.assigned(kind, it)).collect(),
            Expr::Infer(_) => String::new(),
            _ if !is_harmless(place) => {
                self.unseen.writes = true;
                String::new()
            }
            _ => match self.cell(kind::WRITE, place) {
                Some(probe) => format!("{probe}{});", self.source(place)),
                None => self.variable(kind, line(place), &self.source(place)),
            },
        }
    }

    fn assignment(&mut self, kind: char, whole: &Expr, place: &Expr, value: &Expr) {
        let after = format!("; {} }}", self.assigned(kind, place));
        self.unseen.writes |= !self.wrap(whole, ["{ ".into(), after], |it| it.visit_expr(value));
    }
}

impl Visit<'_> for Probes<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        // A module in another file gets no probes.
        if module.content.is_none() {
            self.unseen = Unseen { reads: true, writes: true };
        }
        visit::visit_item_mod(self, module);
    }

    // The recorder cannot be called while a constant is computed.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &syn::ItemStatic) {}

    fn visit_block(&mut self, block: &Block) {
        match block.stmts.iter().any(|statement| matches!(statement, Stmt::Local(_))) {
            true => self.body("block", block, &[], block),
            false => visit::visit_block(self, block),
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let line = line(statement);
        let after = match statement {
            Stmt::Item(item) => return self.visit_item(item),
            Stmt::Local(local) if local.init.is_some() => {
                self.variables(kind::LET, line, &[&local.pat])
            }
            Stmt::Expr(Expr::MethodCall(call), Some(_))
                if is_one_of(CHANGING, &call.method) && matches!(*call.receiver, Expr::Path(_)) =>
            {
                self.variable(kind::UPDATE, line, &self.source(&call.receiver))
            }
            _ => String::new(),
        };
        let before = format!("{RECORDER}::line({line}); ");
        self.wrap(statement, [before, after], |it| visit::visit_stmt(it, statement));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::ForLoop(each) => {
                self.visit_expr(&each.expr);
                self.body("loop", &each.for_token, &[&each.pat], &each.body);
            }
            Expr::While(each) => {
                self.visit_expr(&each.cond);
                self.body("loop", &each.while_token, &[], &each.body);
            }
            Expr::Loop(each) => self.body("loop", &each.loop_token, &[], &each.body),
            Expr::Closure(closure) => {
                let enter = self.enter("closure", closure, &Vec::from_iter(&closure.inputs));
                let probes = [format!("{{ {enter}"), " }".into()];
                self.wrap(&closure.body, probes, |it| match &*closure.body {
                    Expr::Block(body) => visit::visit_block(it, &body.block),
                    body => it.visit_expr(body),
                });
            }
            Expr::Assign(it) => self.assignment(kind::ASSIGN, expr, &it.left, &it.right),
            Expr::Binary(it) if is_assignment(&self.source(&it.op), &it.op) => {
                self.assignment(kind::UPDATE, expr, &it.left, &it.right)
            }
            Expr::Reference(it)
                if it.mutability.is_some() && matches!(*it.expr, Expr::Index(_)) => {}
            Expr::Index(index) => match self.cell(kind::READ, expr) {
                Some(probe) => {
                    let probes = [format!("(*{probe}"), "))".into()];
                    self.unseen.reads |= !self.wrap(expr, probes, |it| visit::visit_expr(it, expr));
                }
                None => {
                    self.unseen.reads |= matches!(*index.index, Expr::Range(_));
                    visit::visit_expr(self, expr);
                }
            },
            Expr::MethodCall(call) => {
                self.unseen.reads |= call.method.to_string().starts_with("get");
                self.unseen.writes |= is_one_of(OVERWRITING, &call.method);
                visit::visit_expr(self, expr);
            }
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let first_argument = |input: syn::parse::ParseStream<'_>| {
            Ok((input.parse::<Expr>()?, input.parse::<proc_macro2::TokenStream>()?).0)
        };
        if let (true, Ok(value)) =
            (call.path.is_ident("matches"), call.parse_body_with(first_argument))
        {
            self.visit_expr(&value);
        }
    }
}

fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

fn is_one_of(names: &str, name: &syn::Ident) -> bool {
    names.split(' ').any(|it| name == it)
}

fn is_assignment(text: &str, operator: &BinOp) -> bool {
    text.ends_with('=')
        && !matches!(operator, BinOp::Eq(_) | BinOp::Ne(_) | BinOp::Le(_) | BinOp::Ge(_))
}

/// Whether `expr` can be evaluated a second time with no effect.
fn is_harmless(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Field(it) => is_harmless(&it.base),
        Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Cast(syn::ExprCast { expr, .. })
        | Expr::Unary(syn::ExprUnary { expr, .. }) => is_harmless(expr),
        Expr::Index(it) => is_harmless(&it.expr) && is_harmless(&it.index),
        Expr::Binary(it) => is_harmless(&it.left) && is_harmless(&it.right),
        Expr::MethodCall(it) => {
            is_one_of(HARMLESS, &it.method)
                && is_harmless(&it.receiver)
                && it.args.iter().all(is_harmless)
        }
        _ => false,
    }
}
