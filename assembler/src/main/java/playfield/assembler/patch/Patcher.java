package playfield.assembler.patch;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Evaluator;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.place.Addresses;
import playfield.assembler.size.Rewrite;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** The Patch pass. A value that cannot be worked out is written as zero. */
public final class Patcher {
    private final Program program;
    private final Cpu cpu;
    private final Sizes sizes;
    private final Addresses addresses;

    private final Findings findings;

    private Patcher(Program program, Sizes sizes, Addresses addresses, Findings findings) {
        this.program = program;
        this.cpu = program.cpu();
        this.sizes = sizes;
        this.addresses = addresses;

        this.findings = findings;
    }

    public static Image patch(Program program, Sizes sizes, Addresses addresses, Findings findings) {
        var patcher = new Patcher(program, sizes, addresses, findings);
        byte[] @Nullable [] bytes = new byte[program.sections().size()][];
        for (Section section : program.sections()) {
            if (section.hasBytes() && addresses.isPlaced(section)) {
                bytes[section.index()] = patcher.bytesOf(section);
            }
        }
        return new Image(bytes);
    }

    private byte[] bytesOf(Section section) {
        byte[] into = new byte[sizes.size(section)];
        for (int point = section.first(); point < section.end(); point++) {
            statement(point, into);
        }
        return into;
    }

    private void statement(int point, byte[] into) {
        Chunk chunk = program.chunk(point);
        int at = sizes.offset(point);
        switch (chunk.kind()) {
            case INSTRUCTION -> instruction(point, chunk, into);
            case DISPATCH -> {
                int[] targets = new int[chunk.terms().size()];
                for (int i = 0; i < targets.length; i++) {
                    targets[i] = address(chunk, chunk.terms().get(i), 2);
                }
                cpu.dispatch(targets.length).write(addresses.ofPoint(point), targets, into, at);
            }
            case BYTES -> {
                for (int i = 0; i < chunk.terms().size(); i++) {
                    Term item = chunk.terms().get(i);
                    if (item instanceof Term.Text text) {
                        text.bytes().copyInto(into, at);
                        at += text.bytes().size();
                    } else {
                        into[at++] = (byte) number(chunk, item, 1);
                    }
                }
            }
            case WORDS -> {
                for (int i = 0; i < chunk.terms().size(); i++) {
                    cpu.writeWord(number(chunk, chunk.terms().get(i), 2), into, at + 2 * i);
                }
            }
            case RESERVATION, END -> {}
        }
    }

    private void instruction(int point, Chunk chunk, byte[] into) {
        Opcode opcode = sizes.opcode(point);
        if (opcode == null) {
            return;
        }
        Rewrite rewrite = sizes.rewrite(point);
        if (rewrite != null) {
            address(chunk, chunk.operand(), 2);
            rewrite.bytes().copyInto(into, sizes.offset(point));
            return;
        }
        if (sizes.isLong(point)) {
            cpu.writeLongJump(
                    requireNonNull(chunk.mnemonic()), address(chunk, chunk.operand(), 2), into, sizes.offset(point));
            return;
        }
        int operand =
                switch (opcode.mode()) {
                    case IMPLIED, PADDED, THREADED, AT_X, REGISTER, PORT -> 0;
                    case IN_PAGE -> address(chunk, chunk.operand(), 2);
                    case IMMEDIATE -> immediate(chunk);
                    case RELATIVE -> distance(chunk, addresses.ofPoint(point) + opcode.size());
                    default -> address(chunk, chunk.operand(), opcode.mode().operandSize());
                };
        if (cpu.misreadsPointer(opcode, operand)) {
            chunk.report(
                    findings,
                    Code.POINTER_ACROSS_PAGE,
                    "this pointer lies at " + Notation.address(operand) + ", and the " + cpu.name()
                            + " fetches its high byte from the start of the same page; give its Section `within 256`");
        }
        cpu.write(opcode, operand, into, sizes.offset(point));
    }

    private int immediate(Chunk chunk) {
        long address = chunk.operandSection() >= 0 ? value(chunk, chunk.operand()) : 0;
        if (address < Target.ZERO_PAGE_SIZE) {
            return number(chunk, chunk.operand(), 1);
        }
        int after = chunk.span().start() + chunk.span().text().indexOf('#') + 1;
        Span gap = chunk.span().file().span(after, after);
        chunk.report(
                        findings,
                        Code.VALUE_TOO_WIDE,
                        "the address " + Notation.address(address)
                                + " does not fit in a byte; `#<` takes its low byte, and `#>` its high one")
                .fix("Take the low byte", gap, "<")
                .fix("Take the high byte", gap, ">");
        return 0;
    }

    private int distance(Chunk branch, int from) {
        long target = value(branch, branch.operand());
        if (target == Evaluator.UNKNOWN) {
            return 0;
        }
        if (!cpu.branchReaches(target - from)) {
            reportOutOfReach(branch, target - from);
        }
        return (int) (target - from);
    }

    private void reportOutOfReach(Chunk branch, long distance) {
        Mnemonic written = requireNonNull(branch.mnemonic());
        String message = "the target is " + distance + " bytes away, and `" + written.name() + "` reaches -128 to 127";
        for (Mnemonic jump : cpu.mnemonics()) {
            if (written.equals(jump.shortForm()) && jump.flow() == written.flow()) {
                Span span = branch.span();
                branch.report(
                                findings,
                                Code.BRANCH_TOO_FAR,
                                message + "; write `" + jump.name() + "`, which grows to " + cpu.longJumpSize(jump)
                                        + " bytes only where it must")
                        .replace(
                                span.file()
                                        .span(
                                                span.start(),
                                                span.start() + written.name().length()),
                                jump.name());
                return;
            }
        }
        branch.report(findings, Code.BRANCH_TOO_FAR, message);
    }

    /** A byte or a word of data, which may be signed. */
    private int number(Chunk chunk, Term term, int width) {
        long value = value(chunk, term);
        long limit = 1L << (Byte.SIZE * width);
        if (value != Evaluator.UNKNOWN && (value < -limit / 2 || value >= limit)) {
            chunk.report(
                    findings,
                    Code.VALUE_TOO_WIDE,
                    value + " (" + Notation.hex(value, 2) + ") does not fit in a "
                            + (width == 1 ? "byte" : "word") + ", which holds " + -limit / 2 + " to " + (limit - 1)
                            + (width == 1 ? "; `<` takes the low byte" : ""));
        }
        return (int) value;
    }

    private int address(Chunk chunk, Term term, int width) {
        long value = value(chunk, term);
        if (value != Evaluator.UNKNOWN && (value < 0 || value >= 1L << (Byte.SIZE * width))) {
            chunk.report(
                    findings,
                    Code.VALUE_TOO_WIDE,
                    "this comes to " + Notation.address(value) + ", which is outside "
                            + (width == 1 ? "the zero page that its Label lies in" : "memory"));
        }
        return (int) value;
    }

    private long value(Chunk chunk, Term term) {
        long value = addresses.value(term);
        if (value == Evaluator.UNKNOWN && term.type() != Term.Type.BROKEN && !addresses.namesUnplaced(term)) {
            chunk.report(
                    findings,
                    Code.DIVISION_BY_ZERO,
                    "with its final sizes and addresses, this divides by zero or overflows");
        }
        return value;
    }
}
