package playfield.workspace.imported;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Target;

/**
 * One row of a MADS listing, such as {@code 17 2000-211C> A9 34 85 80 + start mwa #$1234 ptr}.
 *
 * @param place its line in the listing
 * @param number its line in a source file, or counted from the start of a macro
 * @param value its address, or what follows {@code =}; -1 if it has neither
 * @param opens the segment that starts with its bytes; then it shows no address but the segment's
 * @param isCut whether it came to more bytes than are shown
 */
@SuppressWarnings("ArrayRecordComponent")
record MadsRow(
        int place,
        int number,
        long value,
        boolean isEquate,
        @Nullable Range opens,
        byte[] bytes,
        boolean isCut,
        String text,
        Words words) {
    private static final int TEXT_COLUMN = 32;
    private static final int TAB_STOP = 8;

    /** For {@code seq:wait}, MADS writes the macro's address straight after the branch's bytes. */
    private static final Pattern FIGURES = Pattern.compile(" *(\\d{1,7})(?: (= )?(?:FFFF> )?(?:[0-9A-F]{2,4},)?"
            + "([0-9A-F]{4,8})(?:-([0-9A-F]{4})>)?((?: [0-9A-F]{2})*)(?:( \\+)|[0-9A-F]{4})?)?(?=\\s|$)");

    private static final HexFormat PAIRS = HexFormat.ofDelimiter(" ");

    /** Empty for a line that is no row, such as a message. */
    static Optional<MadsRow> parse(String line, int place) {
        int textStart = 0;
        for (int column = 0; column < TEXT_COLUMN && textStart < line.length(); textStart++) {
            column += line.charAt(textStart) == '\t' ? TAB_STOP - column % TAB_STOP : 1;
        }
        Matcher row = FIGURES.matcher(line).region(0, textStart);
        if (!row.lookingAt()) {
            return Optional.empty();
        }
        boolean hasValue = row.group(3) != null;
        long value = hasValue ? Long.parseLong(row.group(3), 16) : -1;
        boolean isEquate = row.group(2) != null;
        String text = line.substring(textStart);
        return Optional.of(new MadsRow(
                place,
                Integer.parseInt(row.group(1)),
                value,
                isEquate,
                row.group(4) == null ? null : new Range((int) value, Integer.parseInt(row.group(4), 16)),
                PAIRS.parseHex(hasValue && !isEquate ? row.group(5).strip() : ""),
                row.group(6) != null,
                text,
                Words.of(text, true)));
    }

    boolean hasBytes() {
        return bytes.length > 0 && hasAddress();
    }

    boolean isReservation() {
        return words.operation().equals(".ds") && value >= 0;
    }

    boolean hasAddress() {
        return (!isEquate || isReservation()) && value >= 0 && value < Target.MEMORY_SIZE;
    }

    int address() {
        return (int) value;
    }
}
