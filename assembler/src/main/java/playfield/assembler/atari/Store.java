package playfield.assembler.atari;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Section;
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
        List<Store> stores = new ArrayList<>();
        for (Section section : passes.pruning().kept()) {
            if (section.hasCode()) {
                addThoseOf(section, passes, stores);
            }
        }
        return stores;
    }

    private static void addThoseOf(Section section, Passes passes, List<Store> stores) {
        @Nullable Term[] loaded = new Term[REGISTERS.length()];
        for (int point = section.first(); point < section.end(); point++) {
            Chunk chunk = passes.program().chunk(point);
            int stored = register(chunk.mnemonic(), "st");
            int changed = register(chunk.mnemonic(), "ld");
            if (chunk.writesOperand() && isOutsideProgram(chunk.operand(), passes)) {
                Term value = stored >= 0 && chunk.shape() == OperandShape.DIRECT ? loaded[stored] : null;
                stores.add(new Store(point, (int) passes.addresses().value(chunk.operand()), value));
            }
            if (changed >= 0) {
                loaded[changed] = chunk.shape() == OperandShape.IMMEDIATE ? chunk.operand() : null;
            } else if (stored < 0) {
                Arrays.fill(loaded, null);
            }
        }
    }

    private static int register(@Nullable Mnemonic mnemonic, String verb) {
        return mnemonic != null && mnemonic.name().startsWith(verb)
                ? REGISTERS.indexOf(mnemonic.name().charAt(2))
                : -1;
    }

    private static boolean isOutsideProgram(Term operand, Passes passes) {
        return operand.section() < 0
                || passes.program().section(operand.section()).isPinned();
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
