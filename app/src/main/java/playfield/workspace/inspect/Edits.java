package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import playfield.assembler.machine.Target;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Register;
import playfield.workspace.debug.Debugger;
import playfield.workspace.expression.Expression;
import playfield.workspace.expression.ExpressionException;

/** Changes that a user makes to a machine, with values written as expressions. */
public final class Edits {
    private Edits() {}

    /** Works a change out from the machine as it is. What it gives is the same each time that history repeats it. */
    public interface Edit {
        Consumer<Machine> prepare(Debugger debugger) throws ExpressionException;
    }

    public static Edit register(Register register, String text) {
        return debugger -> {
            int value = fitted(text, register.bits(), debugger);
            return machine -> machine.setRegister(register.name(), value);
        };
    }

    /** Stores one byte for each expression, parted by commas. With a size of 2, a lone one is a word. */
    public static Edit memory(int address, int size, String text) {
        return debugger -> {
            List<String> parts = List.of(text.split(",", -1));
            List<Integer> bytes = new ArrayList<>();
            if (size == 2 && parts.size() == 1) {
                int word = fitted(text, 2 * Byte.SIZE, debugger);
                bytes.addAll(List.of(word & 0xFF, word >> 8));
            } else {
                for (String part : parts) {
                    bytes.add(fitted(part.strip(), Byte.SIZE, debugger));
                }
            }
            if (address + bytes.size() > Target.MEMORY_SIZE) {
                throw new ExpressionException("the bytes would run past $FFFF");
            }
            return machine -> IntStream.range(0, bytes.size()).forEach(i -> machine.poke(address + i, bytes.get(i)));
        };
    }

    private static int fitted(String text, int bits, Debugger debugger) throws ExpressionException {
        long value =
                Expression.parse(text, debugger.source(), debugger.machine()).valueOn(debugger.machine());
        if (value < -(1L << (bits - 1)) || value >= 1L << bits) {
            throw new ExpressionException("`" + text + "` does not fit in " + bits + " bits");
        }
        return (int) (value & ((1L << bits) - 1));
    }
}
