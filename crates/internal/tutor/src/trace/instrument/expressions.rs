//! The probes inside expressions: for reads, writes, jumps and the values that are returned.

use life_harness::recorder::{Jump, Origin, Probe};
use proc_macro2::{TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Token, UnOp};

use super::probes::{Probes, RECORDER, Start, Tail, call, end, line, opening};

/// Methods of `std` that change neither their receiver nor their arguments. Knowing them only saves
/// probes.
const ONLY_READING: &str = "len is_empty iter get first last clone to_vec contains contains_key \
    min max abs saturating_sub wrapping_sub wrapping_add wrapping_add_signed checked_sub \
    checked_add_signed";

/// What the code around an expression does with it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Usage {
    /// It only reads it.
    Read,
    /// It takes its value. That may be a `&mut`, through which the variable is then changed.
    Value,
    /// It calls a method on it, which may change it.
    Receiver,
    /// It writes to it, or takes a `&mut` to it.
    Target,
}

impl Usage {
    /// What this does with `a`, if it is the usage of `a[i]` or `*a`.
    fn of_container(self) -> Self {
        if self == Self::Value { Self::Read } else { self }
    }
}

impl Probes<'_> {
    /// An expression that gives a block its value. The probe for a value that is returned goes into the
    /// branch that it comes from.
    pub(super) fn result(&mut self, expression: &Expr, tail: Tail) {
        match expression {
            Expr::Block(it) => self.block(&it.block, tail),
            Expr::If(it) => {
                let (mark, tail) =
                    (self.scope.mark(), if it.else_branch.is_some() { tail } else { Tail::Unit });
                self.expression(&it.cond, Usage::Read);
                self.block(&it.then_branch, tail);
                self.scope.leave(mark);
                it.else_branch.iter().for_each(|(_, otherwise)| self.result(otherwise, tail));
            }
            Expr::Match(it) => {
                self.expression(&it.expr, Usage::Value);
                it.arms.iter().for_each(|arm| self.arm(arm, tail));
            }
            _ if tail == Tail::Returned && can_have_a_value(expression) => {
                let probe = self.insertions.probe(line(expression), false);
                self.around(expression, probe, [opening("returned", probe), ")".into()], |this| {
                    this.expression(expression, Usage::Value)
                });
            }
            _ => self.expression(expression, Usage::Value),
        }
    }

    pub(super) fn expression(&mut self, expression: &Expr, usage: Usage) {
        match expression {
            Expr::Block(_) | Expr::If(_) | Expr::Match(_) => self.result(expression, Tail::Used),
            Expr::Unsafe(it) => self.block(&it.block, Tail::Used),
            Expr::Let(it) => self.condition(it),
            Expr::Closure(it) => self.closure(it),
            Expr::ForLoop(it) => {
                self.expression(&it.expr, Usage::Value);
                self.loop_body(line(&it.for_token), Some(&it.pat), &it.body);
            }
            Expr::While(it) => {
                let mark = self.scope.mark();
                self.expression(&it.cond, Usage::Read);
                self.loop_body(line(&it.while_token), None, &it.body);
                self.scope.leave(mark);
            }
            Expr::Loop(it) => self.loop_body(line(&it.loop_token), None, &it.body),
            Expr::Break(it) => self.jump(expression, Jump::Break, it.expr.as_deref()),
            Expr::Continue(_) => self.jump(expression, Jump::Continue, None),
            Expr::Return(it) => match &it.expr {
                Some(value) => self.result(value, Tail::Returned),
                None => self.jump(expression, Jump::Return, None),
            },
            Expr::Assign(it) => {
                self.assignment(expression, Origin::Assignment, &it.left, &it.right)
            }
            Expr::Binary(it) if is_assignment(expression) => {
                self.assignment(expression, Origin::Update, &it.left, &it.right)
            }
            Expr::Index(_) if usage == Usage::Target => _ = self.place(expression, None, usage),
            Expr::Index(_) => self.read(expression, usage, ["(*", "&", "))"]),
            Expr::MethodCall(it) if is_lookup(it) && it.method == "get" => {
                self.read(expression, Usage::Read, ["", "", ")"])
            }
            Expr::MethodCall(it) if is_a_search(it) => {
                let probe = self.insertions.probe(line(expression), false);
                self.access(expression, probe, Usage::Read, [&opening("contains", probe), "", ")"]);
            }
            Expr::MethodCall(it) => {
                let [of_receiver, of_arguments] = usage_in(it);
                self.expression(&it.receiver, of_receiver);
                self.each(&it.args, of_arguments);
            }
            Expr::Path(it) => {
                let name = it.path.get_ident().map(ToString::to_string).unwrap_or_default();
                self.scope.note_use(&name, usage != Usage::Read);
            }
            Expr::Reference(it) if it.mutability.is_some() => {
                self.expression(&it.expr, Usage::Target)
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => {
                self.expression(&it.expr, usage.of_container())
            }
            Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Cast(syn::ExprCast { expr, .. }) => self.expression(expr, Usage::Read),
            Expr::Binary(it) => self.each([&*it.left, &*it.right], Usage::Read),
            Expr::Range(it) => {
                self.each(it.start.iter().chain(&it.end).map(|it| &**it), Usage::Read)
            }
            Expr::Field(it) => self.expression(&it.base, usage),
            Expr::Paren(it) => self.expression(&it.expr, usage),
            Expr::Tuple(it) => self.each(&it.elems, usage),
            // The length of `[0; N]` is a constant.
            Expr::Repeat(it) => self.expression(&it.expr, Usage::Value),
            Expr::Const(_) => {}
            Expr::Macro(it) => self.macro_call(&it.mac),
            _ => visit::visit_expr(&mut Operands(self), expression),
        }
    }

    fn each<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>, usage: Usage) {
        expressions.into_iter().for_each(|expression| self.expression(expression, usage));
    }

    /// Only `vec!` and `matches!` are known to evaluate their arguments as they are written. Any other
    /// macro gets no probes, and may change every variable that its call or its definition names.
    pub(super) fn macro_call(&mut self, call: &syn::Macro) {
        let arguments = |input: ParseStream<'_>| {
            let mut arguments = vec![input.parse::<Expr>()?];
            while call.path.is_ident("vec") && (input.peek(Token![,]) || input.peek(Token![;])) {
                input.parse::<TokenTree>()?;
                arguments.extend((!input.is_empty()).then(|| input.parse()).transpose()?);
            }
            input.parse::<TokenStream>().map(|_| arguments)
        };
        let is_known = call.path.is_ident("vec") || call.path.is_ident("matches");
        match call.parse_body_with(arguments) {
            Ok(arguments) if is_known => self.each(&arguments, Usage::Value),
            _ => self.lend_all(call),
        }
    }

    fn lend_all(&mut self, call: &syn::Macro) {
        let own_name = call.path.get_ident().map(ToString::to_string);
        for name in names_in(call.tokens.clone()) {
            self.scope.note_use(&name, true);
            self.scope.note_macro_call(&name);
        }
        own_name.inspect(|name| self.scope.note_macro_call(name));
    }

    fn jump(&mut self, whole: &Expr, jump: Jump, value: Option<&Expr>) {
        let probe = self.insertions.probe(line(whole), false);
        let before = call("jump", probe, &format!("{RECORDER}::Jump::{jump:?}"));
        let pieces = [format!("{{ {before};"), "}".into()];
        self.around(whole, probe, pieces, |this| this.each(value, Usage::Value));
    }

    /// The marks are those before the probe, before the expression, and after both.
    fn read(&mut self, place: &Expr, usage: Usage, [before, borrow, after]: [&str; 3]) {
        let probe = self.insertions.probe(line(place), false);
        let opening = format!("{before}{}", opening("read", probe));
        self.access(place, probe, usage, [&opening, borrow, after]);
    }

    fn assignment(&mut self, whole: &Expr, origin: Origin, target: &Expr, value: &Expr) {
        let start = Start { line: line(whole), mark: self.scope.mark() };
        self.in_braces(whole, |this, _| {
            let mut variables = Vec::new();
            this.target(target, &mut variables);
            this.expression(
                value,
                if origin == Origin::Update { Usage::Read } else { Usage::Value },
            );
            this.insertions.insert_always(end(whole), ";");
            for name in &variables {
                this.variable(end(whole), start.line, origin, name);
            }
            for name in this.scope.lent_since(start.mark) {
                if !variables.contains(&name) {
                    this.variable(end(whole), start.line, Origin::Lent, &name);
                }
            }
        });
    }

    /// The left side of an assignment. The plain `variables` in it are only collected.
    fn target(&mut self, target: &Expr, variables: &mut Vec<String>) {
        match target {
            Expr::Tuple(tuple) => tuple.elems.iter().for_each(|part| self.target(part, variables)),
            Expr::Index(_) | Expr::Field(_) | Expr::Unary(_) => {
                let probe = self.insertions.probe(line(target), false);
                let opening = format!("*{}", opening("write", probe));
                self.access(target, probe, Usage::Target, [&opening, "&mut", ")"]);
            }
            _ => {
                variables
                    .extend(Some(self.text(target)).filter(|name| self.scope.is_variable(name)));
                self.expression(target, Usage::Target);
            }
        }
    }

    /// Passes `place` and its template to the recorder's function that `opening` calls, and returns
    /// that template.
    fn access(
        &mut self,
        place: &Expr,
        probe: Probe,
        usage: Usage,
        [opening, borrow, after]: [&str; 3],
    ) -> String {
        let first = self.insertions.count();
        let template = self.place(place, Some(probe), usage);
        let last = self.insertions.count();
        let before = format!("{opening}{template:?}, {borrow}");
        self.insertions.insert(place.span().byte_range().start, probe, before);
        self.insertions.move_back(last, first);
        self.insertions.insert(end(place), probe, after);
        template
    }

    /// The text of `place`, with `{}` for each index. Those are recorded as a part of `probe`.
    fn place(&mut self, place: &Expr, probe: Option<Probe>, usage: Usage) -> String {
        let mut indexed = |container, usage, index: &Expr| {
            let container = self.place(container, probe, usage);
            let read_index = |this: &mut Self| this.expression(index, Usage::Read);
            match probe {
                Some(probe) => self.around(
                    index,
                    probe,
                    [format!("{RECORDER}::index("), ")".into()],
                    read_index,
                ),
                None => read_index(self),
            }
            container
        };
        match place {
            Expr::Index(it) => indexed(&it.expr, usage.of_container(), &it.index) + "[{}]",
            Expr::MethodCall(it) if is_lookup(it) || is_a_search(it) => {
                indexed(&it.receiver, usage_in(it)[0], &it.args[0])
                    + &format!(".{}({{}})", it.method)
            }
            Expr::MethodCall(it) => {
                let [of_receiver, of_arguments] = usage_in(it);
                let receiver = self.place(&it.receiver, probe, of_receiver);
                self.each(&it.args, of_arguments);
                let arguments = Vec::from_iter(it.args.iter().map(|argument| self.text(argument)));
                format!("{receiver}.{}({})", it.method, arguments.join(", ").replace("{}", "{ }"))
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => {
                "*".to_owned() + &self.place(&it.expr, probe, usage.of_container())
            }
            Expr::Try(it) => match (&*it.expr, probe) {
                (Expr::MethodCall(call), Some(probe)) if is_lookup(call) => {
                    let opening = opening("in_a_chain", probe);
                    self.access(&it.expr, probe, usage, [&opening, "", ")"]) + "?"
                }
                _ => self.place(&it.expr, probe, usage) + "?",
            },
            Expr::Field(it) => self.place(&it.base, probe, usage) + "." + &self.text(&it.member),
            _ => {
                self.expression(place, usage);
                self.text(place).replace("{}", "{ }")
            }
        }
    }

    /// Puts the two `pieces` around `expression`, and lets `inside` insert the probes between them.
    fn around(
        &mut self,
        expression: &Expr,
        probe: Probe,
        [before, after]: [String; 2],
        inside: impl FnOnce(&mut Self),
    ) {
        let bytes = expression.span().byte_range();
        self.insertions.insert(bytes.start, probe, before);
        inside(self);
        self.insertions.insert(bytes.end, probe, after);
    }

    /// The reader's text of `node`, on one line.
    fn text(&self, node: &impl Spanned) -> String {
        Vec::from_iter(self.source[node.span().byte_range()].split_whitespace()).join(" ")
    }
}

/// Goes to the expressions that are directly inside another, such as the arguments of a call.
struct Operands<'a, 'b>(&'a mut Probes<'b>);

impl Visit<'_> for Operands<'_, '_> {
    fn visit_expr(&mut self, operand: &Expr) {
        self.0.expression(operand, Usage::Value);
    }
}

pub(super) fn is_assignment(expression: &Expr) -> bool {
    use BinOp::{AddAssign, BitAndAssign, BitOrAssign, BitXorAssign, DivAssign};
    use BinOp::{MulAssign, RemAssign, ShlAssign, ShrAssign, SubAssign};
    let Expr::Binary(binary) = expression else { return matches!(expression, Expr::Assign(_)) };
    matches!(binary.op, AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_))
        || matches!(binary.op, BitAndAssign(_) | BitOrAssign(_) | BitXorAssign(_))
        || matches!(binary.op, ShlAssign(_) | ShrAssign(_))
}

/// Whether its argument is an index or a key.
fn is_lookup(call: &syn::ExprMethodCall) -> bool {
    ["get", "get_mut", "entry"].iter().any(|name| call.method == name) && call.args.len() == 1
}

/// Whether it asks a collection for a key. `(0..n).contains(&x)` is only a comparison.
fn is_a_search(call: &syn::ExprMethodCall) -> bool {
    (call.method == "contains" || call.method == "contains_key")
        && call.args.len() == 1
        && matches!(*call.receiver, Expr::Path(_) | Expr::Field(_) | Expr::Index(_))
}

/// Every word among `tokens`.
pub(super) fn names_in(tokens: TokenStream) -> Vec<String> {
    let names = tokens.into_iter().flat_map(|token| match token {
        TokenTree::Ident(name) => vec![name.to_string()],
        TokenTree::Group(group) => names_in(group.stream()),
        _ => Vec::new(),
    });
    names.collect()
}

/// What a method does with its receiver, and with its arguments.
fn usage_in(call: &syn::ExprMethodCall) -> [Usage; 2] {
    let only_reads = ONLY_READING.split(' ').any(|name| call.method == name);
    if only_reads { [Usage::Read; 2] } else { [Usage::Receiver, Usage::Value] }
}

fn can_have_a_value(expression: &Expr) -> bool {
    use Expr::{Break, Closure, Continue, ForLoop, Return, While};
    !is_assignment(expression)
        && !matches!(
            expression,
            ForLoop(_) | While(_) | Closure(_) | Return(_) | Break(_) | Continue(_)
        )
}
