package playfield.assembler.atari;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.syntax.Operator;
import playfield.assembler.view.Passes;

/**
 * An instruction that writes to a fixed address, or to one that it indexes from.
 *
 * @param value what was loaded by {@code #} for it, if that is what it stores
 */
record Store(int point, int address, @Nullable Term value) {
    private static final String REGISTERS = "axy";

    /** Those of the kept code that write to the OS's variables or the chips. */
    static List<Store> allIn(Passes passes) {
        Program program = passes.program();
        List<Store> stores = new ArrayList<>();
        @Nullable Store[] latest = new Store[REGISTERS.length()];
        for (int point : program.landmarks().stores()) {
            Chunk chunk = program.chunk(point);
            if (isOutsideProgram(chunk, program) && passes.pruning().isKept(chunk.section())) {
                int register = chunk.shape() == OperandShape.DIRECT ? register(chunk.mnemonic(), "st") : -1;
                Term value = register < 0 ? null : loaded(program, point, register, latest[register]);
                var store = new Store(point, (int) passes.addresses().value(chunk.operand()), value);
                stores.add(store);
                if (register >= 0) {
                    latest[register] = store;
                }
            }
        }
        return stores;
    }

    /**
     * What {@code #} has put in a register, if only loads and stores come between that and a point.
     *
     * @param latest the last store of that register, above which there is no need to look
     */
    private static @Nullable Term loaded(Program program, int point, int register, @Nullable Store latest) {
        for (int above = point - 1; above >= 0; above--) {
            Chunk chunk = program.chunk(above);
            int changed = register(chunk.mnemonic(), "ld");
            if (latest != null && above == latest.point) {
                return latest.value;
            } else if (changed == register) {
                return chunk.shape() == OperandShape.IMMEDIATE ? chunk.operand() : null;
            } else if (changed < 0 && register(chunk.mnemonic(), "st") < 0) {
                break;
            }
        }
        return null;
    }

    private static int register(@Nullable Mnemonic mnemonic, String verb) {
        return mnemonic != null && mnemonic.name().startsWith(verb)
                ? REGISTERS.indexOf(mnemonic.name().charAt(2))
                : -1;
    }

    private static boolean isOutsideProgram(Chunk store, Program program) {
        return store.operandSection() < 0
                || program.section(store.operandSection()).isPinned();
    }

    boolean isTo(int one, int other) {
        return address == one || address == other;
    }

    /** The address in the program whose low or high byte is stored, or null. */
    @Nullable
    Term pointer(Operator half) {
        return value instanceof Term.Unary part
                        && part.operator() == half
                        && part.operand().section() >= 0
                ? part.operand()
                : null;
    }
}
