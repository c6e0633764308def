package playfield.assembler.expand;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Cancellation;
import playfield.assembler.model.Claim;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Term;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.Parameters;
import playfield.assembler.syntax.Statement;

/** Steps through a Section's statements and those of the macros that it uses, on a stack of its own. */
final class BodyRunner {
    private static final int MAX_DEPTH = 1024;
    private static final int MAX_STATEMENTS_OF_USE = 65_536;
    private static final int MAX_STATEMENTS = 2_000_000;
    private static final long MAX_WORK_OF_USE = 4_000_000;
    private static final long MAX_WORK = 30_000_000;
    private static final int STEPS_BETWEEN_CHECKS = 4096;

    private final SymbolTable table;
    private final Binder binder;
    private final ChunkWriter output;
    private final Linking linking;
    private final Findings findings;
    private final Cancellation cancellation;
    private final List<Activation> stack = new ArrayList<>();
    private final BitSet runaways = new BitSet();
    private long steps;
    private long workBeforeUse;
    private int pointsBeforeUse;
    private int labelsBeforeUse;
    private int withsBeforeUse;
    private int outermostMacro;
    private boolean exhausted;

    /** A body that is being stepped through. */
    private static final class Activation {
        final List<Statement> body;
        final Frame frame;

        /** From an {@code .own} or a {@code .root} over the use. */
        final @Nullable Claim claim;

        int next;

        Activation(List<Statement> body, Frame frame, @Nullable Claim claim) {
            this.body = body;
            this.frame = frame;
            this.claim = claim;
        }
    }

    BodyRunner(
            SymbolTable table,
            Binder binder,
            ChunkWriter output,
            Linking linking,
            Findings findings,
            Cancellation cancellation) {
        this.linking = linking;
        this.table = table;
        this.binder = binder;
        this.output = output;
        this.findings = findings;
        this.cancellation = cancellation;
    }

    void run(List<Statement> body, Frame frame) {
        stack.add(new Activation(body, frame, null));
        while (!stack.isEmpty()) {
            runTop();
        }
    }

    /** Steps through the innermost body until it ends, enters a macro or is abandoned. */
    private void runTop() {
        int depth = stack.size();
        Activation top = stack.get(depth - 1);
        for (int end = top.body.size(); top.next < end; ) {
            step(top.body.get(top.next++), top);
            if (++steps % STEPS_BETWEEN_CHECKS == 0) {
                cancellation.check();
            }
            if (stack.size() > 1) {
                checkLimits();
            }
            if (stack.size() != depth) {
                return;
            }
        }
        stack.remove(depth - 1);
    }

    private void step(Statement statement, Activation top) {
        Frame frame = top.frame;
        if (statement instanceof Statement.Operation operation) {
            operation(operation, top);
        } else if (statement instanceof Statement.Label label) {
            output.label(label.definition(), frame);
        } else if (statement instanceof Statement.Payload payload) {
            output.payload(payload, frame);
        } else if (statement instanceof Statement.Data data) {
            output.data(data, frame, claim(data.mark(), top));
        } else if (statement instanceof Statement.Reserve reserve) {
            output.reserve(reserve, frame);
        } else if (statement instanceof Statement.If test) {
            long value = binder.declared(
                            test.condition(), frame, Code.CONDITION_UNDECLARED, "the condition of an `.if`")
                    .orElse(0);
            top.next = value != 0 ? top.next : test.otherwise();
        } else if (statement instanceof Statement.Skip skip) {
            top.next = skip.to();
        } else if (statement instanceof Statement.Match match) {
            top.next = match(match, frame);
        } else if (statement instanceof Statement.Dispatch dispatch) {
            output.dispatch(dispatch, frame);
        } else if (statement instanceof Statement.With with) {
            List<Roles.Call> calls = linking.switches.open(with, frame);
            // The macro that is entered last runs first.
            for (int i = calls.size() - 1; i >= 0; i--) {
                call(calls.get(i), frame);
            }
        } else if (statement instanceof Statement.EndWith) {
            call(linking.switches.close(), frame);
        } else if (statement instanceof Statement.Transition transition) {
            linking.crossings.transition(transition, frame);
        } else if (statement instanceof Statement.Cell cell) {
            linking.crossings.cell(cell);
        } else if (statement instanceof Statement.Release release) {
            output.release(release.holder());
        }
    }

    private @Nullable Claim claim(Statement.@Nullable Mark mark, Activation top) {
        return mark == null ? top.claim : output.claim(mark, top.frame);
    }

    private void operation(Statement.Operation operation, Activation top) {
        Expr.Name name = operation.macro();
        Symbol symbol = name == null ? null : table.meaning(top.frame.module(), name);
        if (symbol != null && symbol.kind() == Definition.Kind.MACRO) {
            use(operation, symbol, top);
        } else if (operation.mnemonic() != null) {
            output.instruction(operation, top.frame, claim(operation.mark(), top));
        } else if (operation.word().text().startsWith(Roles.PREFIX)) {
            call(linking.roles.use(operation, top.frame), top.frame);
        } else if (symbol != null) {
            String cure = symbol.kind() == Definition.Kind.PROC
                    ? "; call it with `jsr " + operation.word().text() + "`"
                    : "";
            String message = "`" + symbol.name() + "` is " + symbol.kind().noun()
                    + ", and a statement starts with an instruction or a macro" + cure;
            MacroUse.explain(findings.report(Code.NOT_A_MACRO, operation.word(), message), top.frame.use());
        } else {
            MacroUse.explain(binder.unresolved().operation(top.frame.module(), requireNonNull(name)), top.frame.use());
        }
    }

    private void use(Statement.Operation use, Symbol symbol, Activation caller) {
        List<Term> arguments =
                isStopped(symbol) ? null : arguments(use, symbol, macro(symbol).parameters(), caller.frame);
        if (arguments != null) {
            enter(symbol, arguments, use.span(), caller.frame, claim(use.mark(), caller));
        }
    }

    private void call(Roles.@Nullable Call call, Frame caller) {
        if (call != null && !isStopped(call.macro())) {
            enter(call.macro(), call.arguments(), call.span(), caller, null);
        }
    }

    private boolean isStopped(Symbol macro) {
        return exhausted || runaways.get(macro.id());
    }

    private ModuleSyntax.Macro macro(Symbol symbol) {
        return table.modules().get(symbol.module()).macros().get(symbol.slot());
    }

    private void enter(Symbol symbol, List<Term> arguments, Span use, Frame caller, @Nullable Claim claim) {
        if (stack.size() == 1) {
            workBeforeUse = work();
            pointsBeforeUse = output.chunks.size();
            labelsBeforeUse = output.labelPoints.size();
            withsBeforeUse = linking.switches.depth();
            outermostMacro = symbol.id();
        }
        ModuleSyntax.Macro macro = macro(symbol);
        var expansion = new MacroUse(symbol.name(), use, caller.use());
        var frame = new Frame(
                symbol.module(),
                table.modules().get(symbol.module()).file(),
                expansion,
                output.section(),
                output.newLabels(macro.slots()),
                macro.slots());
        frame.assign(macro.parameters(), arguments);
        steps += macro.slots();
        stack.add(new Activation(macro.body(), frame, claim));
    }

    private @Nullable List<Term> arguments(Statement.Operation use, Symbol macro, Parameters parameters, Frame frame) {
        if (use.shape() != OperandShape.NONE && (use.shape() != OperandShape.DIRECT || endsInRegister(use, frame))) {
            String message =
                    "a macro's argument is a plain value; `#`, `,x`, `,y` and a pointer's parentheses belong in its body";
            MacroUse.explain(findings.report(Code.ADDRESSING_IN_ARGUMENT, use.span(), message), frame.use());
            return null;
        }
        List<Term> arguments = new ArrayList<>(use.operands().size());
        for (int i = 0; i < use.operands().size() && arguments.size() <= MAX_WORK_OF_USE; i++) {
            int window = binder.window(use.operands().get(i), frame, false);
            if (window >= 0) {
                arguments.add(new Term.WindowName(window));
            } else {
                binder.bindItem(use.operands().get(i), frame, arguments);
            }
        }
        if (!parameters.fits(arguments.size())) {
            boolean hasPack = parameters.pack() != null;
            String message = "`" + macro.name() + "` takes " + (hasPack ? "at least " : "")
                    + Notation.count(parameters.fixed().size(), "argument") + ", and is given " + arguments.size();
            MacroUse.explain(
                    findings.report(hasPack ? Code.TOO_FEW_ARGUMENTS : Code.ARGUMENT_COUNT, use.span(), message)
                            .note("it is defined here", macro.definition().span()),
                    frame.use());
            return null;
        }
        return arguments;
    }

    private boolean endsInRegister(Statement.Operation use, Frame frame) {
        if (use.operands().size() < 2
                || !(use.operands().get(use.operands().size() - 1) instanceof Expr.Name last)
                || table.meaning(frame.module(), last) != null) {
            return false;
        }
        String name = frame.span(last).text();
        return name.equalsIgnoreCase("x") || name.equalsIgnoreCase("y");
    }

    /** The statement to go on from. */
    private int match(Statement.Match match, Frame frame) {
        List<Term> pack = binder.pack(match.pack(), frame, Code.MATCH_OF_NO_PACK);
        if (pack == null || match.cases().isEmpty()) {
            return match.end();
        }
        for (Statement.Case candidate : match.cases()) {
            steps++;
            if (candidate.pattern().fits(pack.size())) {
                frame.assign(candidate.pattern(), pack);
                return candidate.first();
            }
        }
        MacroUse use = requireNonNull(frame.use());
        MacroUse.explain(
                findings.report(
                                Code.NO_CASE_FITS,
                                use.use(),
                                "no `.case` of `" + use.macro() + "` fits a pack of "
                                        + Notation.count(pack.size(), "element"))
                        .note("the cases are here", match.span()),
                use.parent());
        return match.end();
    }

    private long work() {
        return steps + binder.work() + output.work();
    }

    private void checkLimits() {
        if (stack.size() - 1 > MAX_DEPTH) {
            abandonUse(
                    Code.MACRO_TOO_DEEP,
                    "macro uses nest over " + MAX_DEPTH
                            + " deep here; does the `.if` that should end the recursion ever turn false?");
        } else if (output.chunks.size() - pointsBeforeUse > MAX_STATEMENTS_OF_USE
                || work() - workBeforeUse > MAX_WORK_OF_USE) {
            abandonUse(
                    Code.EXPANSION_TOO_LARGE,
                    "this expansion passes " + MAX_STATEMENTS_OF_USE
                            + " statements, or as much work; does its recursion end?");
        } else if (output.chunks.size() > MAX_STATEMENTS || work() > MAX_WORK) {
            exhausted = true;
            abandonUse(
                    Code.BEYOND_LIMIT,
                    "with its macros expanded, the program has over " + MAX_STATEMENTS
                            + " statements, or as much work");
        }
    }

    /** Takes back all that the outermost use has given, and does not try its macro again. */
    private void abandonUse(Code code, String message) {
        MacroUse innermost = requireNonNull(stack.get(stack.size() - 1).frame.use());
        MacroUse.explain(
                findings.report(code, innermost.use(), message),
                innermost.parent() == null ? null : innermost.outermost());
        runaways.set(outermostMacro);
        stack.subList(1, stack.size()).clear();
        output.takeBack(pointsBeforeUse, labelsBeforeUse);
        linking.switches.takeBack(pointsBeforeUse, withsBeforeUse);
    }
}
