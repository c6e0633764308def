package playfield.workspace.chips;

import java.util.OptionalInt;
import playfield.assembler.source.Notation;

/**
 * One register of a chip, or one piece of its inner state, with its meaning.
 *
 * @param register its address, if a program can write it
 * @param colour for a colour register, {@code 0xAARRGGBB}
 */
public record Reading(String name, String value, String meaning, OptionalInt register, OptionalInt colour) {
    static Reading written(int register, int value, String meaning) {
        return new Reading(
                Chip.nameAt(register).orElseThrow(),
                Notation.hex(value, 2),
                meaning,
                OptionalInt.of(register),
                OptionalInt.empty());
    }

    static Reading readOnly(String name, int value, String meaning) {
        return inner(name, Notation.hex(value, 2), meaning);
    }

    static Reading inner(String name, String value, String meaning) {
        return new Reading(name, value, meaning, OptionalInt.empty(), OptionalInt.empty());
    }

    Reading coloured(int argb) {
        return new Reading(name, value, meaning, register, OptionalInt.of(argb));
    }
}
