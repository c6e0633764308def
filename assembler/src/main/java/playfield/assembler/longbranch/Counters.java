package playfield.assembler.longbranch;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.cpu.Flow;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.prune.Pruning;
import playfield.assembler.syntax.Operator;

/**
 * Works out which register is the program counter at each instruction, as a set of bits. The entry runs on R0; code
 * whose address is loaded into a register runs on that; and branches and standard calls keep the one they have.
 */
final class Counters {
    /** Stands for a register that cannot be told. */
    private static final int ANY = 0xFFFF;

    private static final int INTERRUPT = 1 << 1;

    private final Written written;
    private final Program program;
    private final List<Integer> instructions;
    private final int[] sets;
    private final BitSet entered = new BitSet();
    private final BitSet unreached = new BitSet();
    private final Map<Integer, Integer> callees = new HashMap<>();
    private final IntList waiting = new IntList();
    /** The registers that the program ever makes its counter. */
    private int used = 1 | INTERRUPT;

    private int inInterrupt = INTERRUPT;

    Counters(Written written, Pruning pruning) {
        this.written = written;
        program = written.program();
        instructions = written.instructions(pruning.kept());
        sets = new int[program.pointCount()];
        instructions.forEach(this::noteSwitch);
        if (pruning.entry() != null) {
            enter(program.point(pruning.entry()), 1);
        }
        for (Section section : pruning.kept()) {
            if (section.placement().at() == 0) {
                enter(section.first(), 1);
            }
            for (int point = section.first(); point < section.end(); point++) {
                noteTaking(point);
                if (section.attributes().pc() >= 0) {
                    add(point, ANY);
                }
            }
        }
        spread();
        // Code that nothing is seen to reach is reached, if at all, by a computed jump from the code around it.
        for (int point : instructions) {
            unreached.set(point, sets[point] == 0);
            waiting.add(point);
        }
        spread();
        followInterrupt();
    }

    private void spread() {
        while (!waiting.isEmpty()) {
            passOn(waiting.pop());
        }
    }

    /** The program counter at a point, or -1 if there may be several or none is known. */
    int at(int point) {
        int set = sets[point];
        return Integer.bitCount(set) == 1 ? Integer.numberOfTrailingZeros(set) : -1;
    }

    boolean isHandler(int point) {
        return sets[point] == INTERRUPT;
    }

    /** Whether code on a register may run while the main program is interrupted. */
    boolean servesInterrupt(int register) {
        return (inInterrupt >> register & 1) != 0;
    }

    private void noteSwitch(int point) {
        Chunk next = program.chunk(point + 1);
        if (written.register(point, Forms.SEP) >= 0) {
            used |= 1 << written.register(point, Forms.SEP);
        } else if (program.chunk(point).flow() == Flow.RETURN
                && next.kind() == Chunk.Kind.BYTES
                && next.operand() instanceof Term.Value xp) {
            used |= 1 << (xp.number() & 0xF);
        }
    }

    private void noteTaking(int point) {
        Chunk chunk = program.chunk(point);
        boolean highByte = chunk.operand() instanceof Term.Unary unary && unary.operator() == Operator.HIGH_BYTE;
        if (!chunk.takesAddresses() || (highByte && chunk.isCode())) {
            return;
        }
        for (Term.Address named : program.mentions().at(point)) {
            int target = pointOf(named);
            if (target < 0 || !program.chunk(target).isCode() || !startsAt(named, target)) {
                continue;
            }
            boolean isCall = chunk.kind() == Chunk.Kind.WORDS
                    && named.equals(chunk.operand())
                    && written.register(point - 1, Forms.SEP) >= 0;
            int register = written.code(point) == Forms.LDI ? written.register(point + 1, Forms.PLO) : -1;
            if (isCall) {
                callees.put(point - 1, target);
            } else {
                enter(target, register >= 0 && (used >> register & 1) != 0 ? 1 << register : ANY);
            }
        }
    }

    /** An address within an instruction is there to be patched, and is not run. */
    private boolean startsAt(Term.Address address, int point) {
        return address.offset() == 0
                || written.sizes().offsetOf(address) == written.sizes().offset(point);
    }

    private int pointOf(Term address) {
        return address.section() < 0
                ? -1
                : written.from(written.sizes()
                        .pointAt(address.section(), written.sizes().offsetOf(address)));
    }

    private void enter(int point, int set) {
        int first = written.from(point);
        if (first >= 0) {
            entered.set(first);
            add(first, set);
        }
    }

    private void add(int point, int set) {
        if (point < 0) {
            return;
        }
        int declared = written.sectionOf(point).attributes().pc();
        int grown = declared >= 0 ? 1 << declared : sets[point] | set;
        if (grown != sets[point]) {
            sets[point] = grown;
            waiting.add(point);
        }
    }

    private void passOn(int point) {
        Chunk chunk = program.chunk(point);
        if (chunk.goesToOperand()) {
            add(pointOf(chunk.operand()), sets[point]);
        }
        add(callees.getOrDefault(point, -1), sets[point]);
        for (int skipped : written.skipped(point)) {
            add(written.after(skipped), sets[point]);
        }
        int next = written.after(point);
        while (next >= 0 && !program.chunk(next).isCode()) {
            next = written.after(next);
        }
        // What follows a change of counter is where the old one is taken up again, unless it has a way in of its own.
        boolean switches = chunk.flow() == Flow.CALL || chunk.flow() == Flow.RETURN;
        if (next >= 0 && (chunk.flow() != Flow.JUMP || unreached.get(next)) && !(switches && entered.get(next))) {
            add(next, sets[point]);
        }
    }

    private void followInterrupt() {
        for (int before = 0; before != inInterrupt; ) {
            before = inInterrupt;
            for (int point : instructions) {
                int register = written.register(point, Forms.SEP);
                if (register >= 0 && sets[point] != ANY && (sets[point] & inInterrupt) != 0) {
                    inInterrupt |= 1 << register;
                }
            }
        }
    }
}
