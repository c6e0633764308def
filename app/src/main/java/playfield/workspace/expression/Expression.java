package playfield.workspace.expression;

import playfield.assembler.machine.Target;
import playfield.emulator.machine.Machine;

/** A number that may depend on a machine. Working it out never disturbs the machine. */
public interface Expression {
    long valueOn(Machine machine);

    /** Whether it is made of numbers and symbols alone. */
    default boolean isConstant() {
        return this instanceof ExpressionParser.Constant;
    }

    /**
     * Reads numbers, symbols, registers ({@code x}), flags ({@code p.c}), {@code beam.line}, {@code beam.cycle},
     * {@code beam.frame}, memory ({@code [ticks]}, {@code word[$58]}) and operators.
     *
     * @param machine tells which registers there are; the expression works on any machine of its kind
     */
    static Expression parse(String text, Names names, Machine machine) throws ExpressionException {
        return new ExpressionParser(text, names, machine).whole();
    }

    /** Reads an expression and gives its present value, which must be an address. */
    static int address(String text, Names names, Machine machine) throws ExpressionException {
        return asAddress(text, parse(text, names, machine).valueOn(machine));
    }

    /** Reads an address made of numbers and symbols alone, such as {@code screen+40}. */
    static int address(String text, Names names) throws ExpressionException {
        Expression expression = new ExpressionParser(text, names, null).whole();
        return asAddress(text, ((ExpressionParser.Constant) expression).value());
    }

    private static int asAddress(String text, long value) throws ExpressionException {
        if (value < 0 || value >= Target.MEMORY_SIZE) {
            throw new ExpressionException("`" + text + "` is outside $0000 to $FFFF");
        }
        return (int) value;
    }
}
