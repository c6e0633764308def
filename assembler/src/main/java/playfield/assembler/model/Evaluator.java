package playfield.assembler.model;

import playfield.assembler.machine.Device;
import playfield.assembler.syntax.Operator;

/** Works out Terms from as much as is known of offsets and addresses. */
public final class Evaluator {
    /** Stands for a value that cannot be worked out. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    private final Program program;
    private final int[] offsets;
    private final Positions positions;

    /** What is known of where the Sections are. */
    public interface Positions {
        /** Before any has an address. */
        Positions NONE = section -> -1;

        /** A Section's address, or -1. */
        int address(int section);

        /** A Pane's state or a byte of a Frame's position. */
        default long late(Term term) {
            return UNKNOWN;
        }
    }

    /**
     * One that sees later changes to the offsets.
     *
     * @param offsets each point's distance from the start of its Section
     */
    public Evaluator(Program program, int[] offsets, Positions positions) {
        this.offsets = offsets;
        this.program = program;
        this.positions = positions;
    }

    /** A Term's value; unknown if it needs an address that does not exist, divides by zero or overflows. */
    public long value(Term term) {
        if (term instanceof Term.Value value) {
            return value.number();
        }
        int section = term instanceof Term.Address plain ? plain.section() : term.section();
        if (section >= 0) {
            int base = positions.address(section);
            return base < 0 ? UNKNOWN : apply(Operator.ADD, base, offset(term));
        }
        if (term instanceof Term.Unary unary) {
            return apply(unary.operator(), value(unary.operand()), 0);
        } else if (term instanceof Term.Binary binary) {
            return binary.isRelative()
                    ? apply(binary.operator(), offset(binary.left()), offset(binary.right()))
                    : apply(binary.operator(), value(binary.left()), value(binary.right()));
        } else if (term instanceof Term.SizeOf size) {
            return offsets[program.section(size.measured()).end()];
        }
        return term instanceof Term.Choice choice ? value(chosen(choice)) : positions.late(term);
    }

    /** An Address's distance from the start of its Section. */
    public long offset(Term address) {
        if (address instanceof Term.Address plain) {
            Device device = program.device(plain.section());
            int bytes = offsets[program.point(plain)];
            return apply(Operator.ADD, device == null ? bytes : bytes / device.width(), plain.offset());
        } else if (address instanceof Term.Binary sum) {
            return apply(sum.operator(), offset(sum.left()), value(sum.right()));
        }
        return address instanceof Term.Choice choice ? offset(chosen(choice)) : UNKNOWN;
    }

    private Term chosen(Term.Choice choice) {
        long condition = value(choice.condition());
        return condition == UNKNOWN ? Term.Broken.TERM : condition != 0 ? choice.taken() : choice.otherwise();
    }

    private static long apply(Operator operator, long a, long b) {
        try {
            return a == UNKNOWN || b == UNKNOWN ? UNKNOWN : operator.apply(a, b);
        } catch (ArithmeticException e) {
            return UNKNOWN;
        }
    }
}
