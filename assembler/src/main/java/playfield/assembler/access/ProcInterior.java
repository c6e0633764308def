package playfield.assembler.access;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;

/** Holds other Sections to a Proc's one entry, and to the bytes of it that may be patched. */
public final class ProcInterior {
    private final Program program;
    private final Sizes sizes;
    private final Findings findings;

    private ProcInterior(Program program, Sizes sizes, Findings findings) {
        this.program = program;
        this.sizes = sizes;
        this.findings = findings;
    }

    public static void check(Program program, Sizes sizes, Findings findings) {
        var interior = new ProcInterior(program, sizes, findings);
        Mentions mentions = program.mentions();
        for (int taking : mentions.takings()) {
            interior.taking(program.chunk(mentions.point(taking)), mentions.address(taking));
        }
        for (int point : program.landmarks().jumps()) {
            interior.jump(program.chunk(point));
        }
        for (int point : program.landmarks().stores()) {
            interior.store(point, program.chunk(point));
        }
    }

    private boolean isOtherProc(Chunk chunk, int section) {
        return section >= 0
                && section != chunk.section()
                && program.section(section).isProc();
    }

    private void jump(Chunk chunk) {
        if (chunk.goesToOperand()
                && isOtherProc(chunk, chunk.operandSection())
                && sizes.offsetOf(chunk.operand()) != 0) {
            report(
                    chunk,
                    chunk.operand(),
                    "is entered only at its start; make this place a Proc of its own, and chain the two with `.endp then NAME`");
        }
    }

    private void taking(Chunk chunk, Term.Address named) {
        if (isOtherProc(chunk, named.section()) && sizes.offsetOf(named) > 0 && isClosed(named)) {
            report(chunk, named, "is entered only at its start, and this is the address of an instruction further in");
        }
    }

    private void store(int point, Chunk chunk) {
        int section = chunk.operandSection();
        if (chunk.shape() != OperandShape.DIRECT
                || section < 0
                || !program.section(section).hasCode()) {
            return;
        }
        Term target = chunk.operand();
        if (isOtherProc(chunk, section) && isClosed(target)) {
            report(
                    chunk,
                    target,
                    "lets other code patch only the operand of an instruction that does not jump, or an opcode under `.alt`");
        }
        long offset = sizes.offsetOf(target);
        int patched = sizes.pointAt(section, offset);
        if (program.chunk(patched).alternatives() != null && sizes.offset(patched) == offset && point > 0) {
            storedOpcode(program.chunk(point - 1), chunk, program.chunk(patched));
        }
    }

    private boolean isClosed(Term address) {
        long offset = sizes.offsetOf(address);
        return program.chunk(sizes.pointAt(address.section(), offset)).isCode()
                && !sizes.isPatchable(address.section(), offset);
    }

    private void storedOpcode(Chunk load, Chunk store, Chunk patched) {
        if (load.shape() != OperandShape.IMMEDIATE
                || !(load.operand() instanceof Term.Value value)
                || !requireNonNull(load.mnemonic())
                        .name()
                        .equals(requireNonNull(store.mnemonic()).name().replace("st", "ld"))) {
            return;
        }
        List<String> allowed = new ArrayList<>();
        for (Mnemonic alternative : requireNonNull(patched.alternatives())) {
            Opcode opcode = program.cpu().select(alternative, patched.shape(), true);
            if (opcode == null || opcode.code() == value.number()) {
                return;
            }
            allowed.add(Notation.hex(opcode.code(), 2) + " for `" + alternative.name() + "`");
        }
        store.report(
                        findings,
                        Code.OPCODE_NOT_LISTED,
                        "this stores " + Notation.hex(value.number(), 2) + ", and `.alt` allows "
                                + String.join(", ", allowed))
                .note("the instruction is here", patched.span());
    }

    private void report(Chunk chunk, Term address, String rule) {
        chunk.report(
                findings,
                Code.INSIDE_PROC,
                "the Proc `" + program.section(address.section()).name() + "` " + rule);
    }
}
