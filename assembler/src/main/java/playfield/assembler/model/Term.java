package playfield.assembler.model;

import java.util.List;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.result.Bytes;
import playfield.assembler.syntax.Operator;

/** A typed expression with its names bound, folded as far as it can be before sizes and addresses exist. */
public sealed interface Term {
    enum Type {
        INTEGER,
        ADDRESS,
        STRING,
        /** Its fault has been reported, so nothing more is said of it. */
        BROKEN
    }

    default Type type() {
        return Type.INTEGER;
    }

    /** The Section that an Address lies in; otherwise -1. */
    default int section() {
        return -1;
    }

    /** How many nodes it has. */
    default int weight() {
        return 1;
    }

    /** Adds the positions whose addresses it depends on. A distance or a size depends on none. */
    default void addNamed(List<Address> into) {}

    /** A declared value. */
    record Value(long number) implements Term {
        private static final Value[] BYTES = new Value[0x100];

        static {
            for (int number = 0; number < BYTES.length; number++) {
                BYTES[number] = new Value(number);
            }
        }

        /** Most numbers in a program are bytes, and those are shared. */
        public static Value of(long number) {
            return number >= 0 && number < BYTES.length ? BYTES[(int) number] : new Value(number);
        }
    }

    /**
     * So many bytes from a label.
     *
     * @param label its number for {@link Program#point}, or {@link #START}
     */
    record Address(int section, int label, long offset) implements Term {
        /** Stands for the first byte of the Section. */
        public static final int START = -1;

        /** The position that a Symbol names. */
        public static Address of(SymbolTable table, Symbol label) {
            return new Address(table.sectionOf(label), label.id(), 0);
        }

        @Override
        public Type type() {
            return Type.ADDRESS;
        }

        @Override
        public void addNamed(List<Address> into) {
            into.add(this);
        }
    }

    record SizeOf(int measured) implements Term {}

    /** The state that a Pane is given, or so many after it for a member of a family. */
    record PaneState(int pane, int member) implements Term {}

    /** A Window, which only {@code .with}, a role and a macro's argument can name. */
    record WindowName(int window) implements Term {}

    /** Byte 0, 1 or 2 of where an edge's Frame waits: its unit, then its offset. */
    record FrameByte(int from, int to, int index) implements Term {}

    record Text(Bytes bytes) implements Term {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }

    record Unary(Operator operator, Term operand, int weight) implements Term {
        @Override
        public void addNamed(List<Address> into) {
            operand.addNamed(into);
        }
    }

    record Binary(Operator operator, Term left, Term right, int section, int weight) implements Term {
        @Override
        public Type type() {
            return section < 0 ? Type.INTEGER : Type.ADDRESS;
        }

        /** Whether it subtracts or compares two positions of one Section, and so holds wherever that Section is. */
        public boolean isRelative() {
            return left.section() >= 0 && left.section() == right.section();
        }

        @Override
        public void addNamed(List<Address> into) {
            if (!isRelative()) {
                left.addNamed(into);
                right.addNamed(into);
            }
        }
    }

    record Choice(Term condition, Term taken, Term otherwise, int section, int weight) implements Term {
        @Override
        public Type type() {
            return section < 0 ? Type.INTEGER : Type.ADDRESS;
        }

        @Override
        public void addNamed(List<Address> into) {
            condition.addNamed(into);
            taken.addNamed(into);
            otherwise.addNamed(into);
        }
    }

    enum Broken implements Term {
        TERM;

        @Override
        public Type type() {
            return Type.BROKEN;
        }
    }
}
