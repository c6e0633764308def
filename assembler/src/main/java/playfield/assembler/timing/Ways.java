package playfield.assembler.timing;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cycles;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.view.Passes;

/** Where control can go from a statement, and what each way costs. */
final class Ways {
    /** Back to whoever called the code. */
    static final int RETURN = -1;

    /** To code that is not the program's, such as the OS's. */
    static final int OUTSIDE = -2;

    private final Passes passes;
    private final Program program;
    private @Nullable Boolean mayBeDecimal;

    /**
     * One way on.
     *
     * @param to a point, {@link #RETURN} or {@link #OUTSIDE}
     */
    record Way(int to, int cycles) {}

    Ways(Passes passes) {
        this.passes = passes;
        this.program = passes.program();
    }

    Chunk chunk(int point) {
        return program.chunk(point);
    }

    /** The ways on from a point. A call's way is to the statement after it, without the callee's cycles. */
    List<Way> from(int point) throws Unbounded {
        Chunk chunk = program.chunk(point);
        if (chunk.kind() == Chunk.Kind.END) {
            int next = program.chains().next(chunk.section());
            return List.of(new Way(next < 0 ? OUTSIDE : program.section(next).first(), 0));
        } else if (!chunk.isCode()) {
            throw new Unbounded(point, "this is data, and control runs into it");
        } else if (passes.trace().hasPatchedFlow(point)) {
            throw new Unbounded(point, "the program patches this, so it may go anywhere");
        }
        Cycles cycles = passes.cycles(point);
        List<Way> ways = new ArrayList<>(2);
        if (chunk.flow() == Flow.NEXT || chunk.flow() == Flow.CALL || chunk.flow() == Flow.BRANCH) {
            ways.add(new Way(point + 1, cycles.conditional() ? cycles.notTaken() : slowest(point, cycles)));
        }
        for (Mnemonic other : requireNonNullElse(chunk.alternatives(), List.<Mnemonic>of())) {
            Opcode opcode = program.cpu().select(other, chunk.shape(), true);
            if (opcode != null) {
                int worst = program.cpu().cycles(opcode, 0, 0).worst() + decimal(other);
                ways.add(new Way(other.flow() == Flow.RETURN ? RETURN : point + 1, worst));
            }
        }
        if (chunk.flow() == Flow.RETURN || chunk.jumpsThroughPointer()) {
            var followed = passes.trace().followedBy(chunk.section());
            followed.forEach(target -> ways.add(new Way(target, cycles.worst())));
            if (chunk.flow() == Flow.RETURN || followed.isEmpty()) {
                ways.add(new Way(chunk.flow() == Flow.RETURN ? RETURN : OUTSIDE, cycles.worst()));
            }
        } else if (chunk.flow() == Flow.BRANCH || chunk.flow() == Flow.JUMP) {
            for (Term target : chunk.terms()) {
                ways.add(new Way(pointOf(target), cycles.taken()));
            }
        }
        return ways;
    }

    /** The most that an instruction takes. A patched address may cross a page where the written one does not. */
    private int slowest(int point, Cycles cycles) {
        Opcode opcode = passes.sizes().opcode(point);
        if (opcode == null) {
            return cycles.worst();
        }
        Cycles most = passes.trace().hasPatchedOperand(point) ? program.cpu().cycles(opcode, 0, 0xFFFF) : cycles;
        return most.worst() + decimal(opcode.mnemonic());
    }

    /** What decimal mode adds to an instruction, in a program that ever enters it. */
    private int decimal(Mnemonic instruction) {
        if (mayBeDecimal == null) {
            mayBeDecimal = IntStream.range(0, program.pointCount())
                    .mapToObj(point -> program.chunk(point).mnemonic())
                    .anyMatch(mnemonic -> mnemonic != null && mnemonic.name().equals("sed"));
        }
        return mayBeDecimal ? program.cpu().decimalCycles(instruction) : 0;
    }

    /** The point that starts at an address in the program's code, or else {@link #OUTSIDE}. */
    int pointOf(Term address) {
        if (address.section() < 0 || !program.section(address.section()).hasCode()) {
            return OUTSIDE;
        }
        long offset = passes.sizes().offsetOf(address);
        int point = passes.sizes().pointAt(address.section(), offset);
        return passes.sizes().offset(point) == offset ? point : OUTSIDE;
    }
}
