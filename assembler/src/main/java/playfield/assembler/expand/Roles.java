package playfield.assembler.expand;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.link.Decoders;
import playfield.assembler.link.Driver;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phasing;
import playfield.assembler.project.RunTime;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Statement;

/** Turns {@code nga.read} and its like into uses of the driver's macros. */
final class Roles {
    static final String PREFIX = "nga.";

    private final SymbolTable table;
    private final Binder binder;
    private final ChunkWriter output;
    private final Driver driver;
    private final Decoders decoders;
    private final Findings findings;

    /** A macro to expand. */
    record Call(Symbol macro, List<Term> arguments, Span span) {}

    Roles(SymbolTable table, Binder binder, ChunkWriter output, Driver driver, Decoders decoders, Findings findings) {
        this.table = table;
        this.binder = binder;
        this.output = output;
        this.driver = driver;
        this.decoders = decoders;
        this.findings = findings;
    }

    /** What a statement of {@code nga} comes to; null if there is nothing more to expand. */
    @Nullable
    Call use(Statement.Operation use, Frame frame) {
        String role = use.word().text().substring(PREFIX.length());
        if (table.project().modules().get(frame.module()).isAdded()
                && !use.operands().isEmpty()) {
            return ownUse(role, use, frame);
        }
        int count = List.of("showAt", "show").indexOf(role) + 1;
        int window = count == 0 || use.operands().isEmpty()
                ? -1
                : binder.window(use.operands().get(0), frame, true);
        if (count == 0 && !role.equals("open") && !role.equals("read")) {
            MacroUse.explain(binder.unresolved().name(frame.module(), requireNonNull(use.macro())), frame.use());
        } else if (count > 0 && window < 0) {
            report(
                    Code.ROLE_WITHOUT_WINDOW,
                    use.span(),
                    frame,
                    "`nga." + role + "` names a Window of the Target first");
        } else if (use.operands().size() != count) {
            report(
                    Code.ARGUMENT_COUNT,
                    use.span(),
                    frame,
                    "`nga." + role + "` takes " + Notation.count(count, "argument"));
        } else {
            return call(
                    role,
                    window,
                    count < 2 ? List.of() : List.of(binder.bind(use.operands().get(1), frame)),
                    use.span(),
                    frame);
        }
        return null;
    }

    /** The Modules that the assembler adds go through Windows and decoders by number. */
    private @Nullable Call ownUse(String role, Statement.Operation use, Frame frame) {
        int number = (int) ((Term.Value) binder.bind(use.operands().get(0), frame)).number();
        if (role.equals("decode")) {
            output.own("jmp", OperandShape.DIRECT, decoders.decoder(number), use.span(), frame);
            return null;
        } else if (role.equals("showAt")) {
            return call(role, number, List.of(), use.span(), frame);
        }
        Phasing phasing = table.project().phasing();
        int base = phasing.get(phasing.first()).bases().get(number);
        return base == table.project().target().banking().windows().get(number).base()
                ? null
                : call("show", number, List.of(new Term.Value(base)), use.span(), frame);
    }

    /** Whether the driver can keep what a Window shows on the stack. */
    boolean canPush(int window) {
        return driver.macro("push", window) != null;
    }

    @Nullable
    Call call(String role, int window, List<Term> arguments, Span span, Frame frame) {
        Symbol macro = driver.macro(role, window);
        if (macro != null) {
            return new Call(macro, arguments, span);
        }
        boolean isAdded = table.project().modules().get(frame.module()).isAdded();
        if (driver.module() < 0 && isAdded) {
            boolean fillsBanks = table.moduleName(frame.module()).equals(RunTime.LOAD);
            findings.report(
                    fillsBanks ? Code.BANKS_WITHOUT_DRIVER : Code.TRANSITION_WITHOUT_DRIVER,
                    null,
                    (fillsBanks ? "filling the Banks" : "entering a Phase")
                            + " needs a driver, and no Module has `.driver` lines");
        } else if (driver.module() < 0
                || (window < 0 && !table.project().target().banking().storage().exists())) {
            report(
                    Code.NO_DRIVER,
                    span,
                    frame,
                    "this needs the driver's `" + role + "`, and no Module declares it with `.driver`");
        }
        return null;
    }

    private void report(Code code, Span span, Frame frame, String message) {
        MacroUse.explain(findings.report(code, span, message), frame.use());
    }
}
