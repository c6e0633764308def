package playfield.assembler.expand;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import playfield.assembler.bind.Frame;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.finding.Spelling;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Links;
import playfield.assembler.model.Term;
import playfield.assembler.project.Phasing;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Operator;
import playfield.assembler.syntax.Statement;

/** Writes the code of each {@code .transition}, and the bytes of each Slot's Cell. */
final class Crossings {
    private static final int JMP = 0x4C;
    private static final int FRAME_POSITION_BYTES = 3;

    private final SymbolTable table;
    private final ChunkWriter output;
    private final Findings findings;
    private final Phasing phasing;
    private final Map<Integer, Term.Address> entries;
    private final Map<Integer, Links.Slot> slots;
    private final int windows;
    final List<Links.Crossing> written = new ArrayList<>();

    Crossings(
            SymbolTable table,
            ChunkWriter output,
            Map<Integer, Term.Address> entries,
            Map<Integer, Links.Slot> slots,
            int windows,
            Findings findings) {
        this.table = table;
        this.output = output;
        this.findings = findings;
        this.phasing = table.project().phasing();
        this.entries = entries;
        this.slots = slots;
        this.windows = windows;
    }

    /** A Cell starts with the first Phase's Implementation. */
    void cell(Statement.Cell cell) {
        Links.Slot slot = requireNonNull(slots.get(output.section()));
        Term.Address first = slot.implementations().get(phasing.first());
        List<Term> bytes = new ArrayList<>(slot.isVector() ? List.of(new Term.Value(JMP)) : List.of());
        bytes.addAll(first == null ? List.of(new Term.Value(0), new Term.Value(0)) : List.of(low(first), high(first)));
        output.ownBytes(
                bytes, slot.implementations().values().stream().distinct().toList(), cell.span());
    }

    void transition(Statement.Transition statement, Frame frame) {
        Span name = statement.phase();
        int to = phasing.names().indexOf(name.text());
        if (to < 0) {
            Spelling.report(
                    findings,
                    Code.TRANSITION_TO_NOWHERE,
                    name,
                    "there is no Phase `" + name.text() + "`",
                    phasing.names());
            return;
        }
        int[] sources = table.project().modules().get(frame.module()).phases().toArray();
        for (int from : sources) {
            if (!phasing.get(from).next().containsKey(to)) {
                findings.report(
                        Code.NO_EDGE,
                        statement.span(),
                        "this code is in memory in the Phase `"
                                + phasing.get(from).name() + "`, which has no `then " + name.text() + "`");
                return;
            }
        }
        var code = new Writing(statement.span(), frame);
        Symbol loader = table.added("ngaTransition");
        Symbol arrival = table.added("ngaArrive");
        if (loader != null) {
            code.load(sources, to, loader);
        } else if (arrival != null) {
            code.arrive(to, arrival);
        }
    }

    private static Term low(Term address) {
        return new Term.Unary(Operator.LOW_BYTE, address, 2);
    }

    private static Term high(Term address) {
        return new Term.Unary(Operator.HIGH_BYTE, address, 2);
    }

    /** One statement's instructions. */
    private final class Writing {
        private final Span span;
        private final Frame frame;

        Writing(Span span, Frame frame) {
            this.span = span;
            this.frame = frame;
        }

        /** Hands the run-time code a table: the Phase to enter, then each Phase that may be running with its Frame. */
        void load(int[] sources, int to, Symbol routine) {
            int label = output.newLabels(1);
            var rows = new Term.Address(output.section(), label, 0);
            immediate("ldx", low(rows));
            immediate("ldy", high(rows));
            leave(routine, to);
            output.labelPoints.set(label, output.chunks.size());
            List<Term> bytes = new ArrayList<>(List.of(new Term.Value(to)));
            for (int from : sources) {
                bytes.add(new Term.Value(from));
                for (int index = 0; index < FRAME_POSITION_BYTES; index++) {
                    bytes.add(new Term.FrameByte(from, to, index));
                }
            }
            output.ownBytes(bytes, List.of(), span);
        }

        /** With no storage nothing is loaded, and the statement itself does the rest of a Frame's work. */
        void arrive(int to, Symbol routine) {
            for (Links.Slot slot : slots.values()) {
                Term.Address filling = slot.implementations().get(to);
                if (filling != null) {
                    store(low(filling), slot.cell(), slot.addressOffset());
                    store(high(filling), slot.cell(), slot.addressOffset() + 1);
                }
            }
            Term.Address entry = entries.get(to);
            Term before = entry == null ? new Term.Value(0) : new Term.Address(entry.section(), entry.label(), -1);
            push(high(before));
            push(low(before));
            for (int base : phasing.get(to).bases().subList(0, windows)) {
                push(new Term.Value(base));
            }
            immediate("lda", new Term.Value(to));
            leave(routine, to);
        }

        private void immediate(String mnemonic, Term value) {
            output.own(mnemonic, OperandShape.IMMEDIATE, value, span, frame);
        }

        private void store(Term value, int cell, int offset) {
            immediate("lda", value);
            output.own("sta", OperandShape.DIRECT, new Term.Address(cell, Term.Address.START, offset), span, frame);
        }

        private void push(Term value) {
            immediate("lda", value);
            output.own("pha", OperandShape.NONE, Term.Broken.TERM, span, frame);
        }

        private void leave(Symbol routine, int to) {
            written.add(new Links.Crossing(output.chunks.size(), to));
            output.own("jmp", OperandShape.DIRECT, Term.Address.of(table, routine), span, frame);
        }
    }
}
