package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;

/** Reads a table of names: MADS's {@code .lab}, Playfield's own, or VICE's as {@code ld65 -Ln} writes it. */
final class LabelFile {
    private static final Pattern MADS = Pattern.compile("(?:(\\p{XDigit}{1,4})\\s+)?(\\p{XDigit}{4,8})\\s+(\\S+)");
    private static final Pattern VICE = Pattern.compile("al\\s+(?:(C):)?(\\p{XDigit}{1,8})\\s+\\.?(\\S+)");

    /** From here up, MADS's bank is a tag for a macro, a structure or the like. */
    private static final int FIRST_TAG = 0xFFF4;

    private static final Set<Integer> TAGS_WITH_ADDRESSES = Set.of(0xFFFB, 0xFFFE, 0xFFFF);

    private LabelFile() {}

    static List<Name> read(SourceFile file, Image image) throws UnusableException {
        List<Name> names = new ArrayList<>();
        for (int number = 1; number <= file.lineCount(); number++) {
            String line = file.line(number).strip();
            Matcher vice = VICE.matcher(line);
            Matcher mads = MADS.matcher(line);
            if (vice.matches()) {
                // The linker's own names are sizes and flags as often as they are addresses.
                names.add(name(vice, !vice.group(3).startsWith("__")));
            } else if (mads.matches()) {
                int bank = mads.group(1) == null ? -1 : Integer.parseInt(mads.group(1), 16);
                if (bank < FIRST_TAG || TAGS_WITH_ADDRESSES.contains(bank)) {
                    // MADS does not tell labels from constants.
                    names.add(name(mads, bank < 0 || image.lastAt(Integer.parseUnsignedInt(mads.group(2), 16)) >= 0));
                }
            }
        }
        if (names.isEmpty() && !file.text().contains("Label table:")) {
            throw UnusableException.damaged("it holds no labels in the form of MADS or of VICE", 1);
        }
        return names;
    }

    private static Name name(Matcher line, boolean isLabel) {
        return new Name(
                line.group(3),
                Long.parseLong(line.group(2), 16),
                isLabel ? SymbolInfo.Kind.LABEL : SymbolInfo.Kind.CONSTANT,
                null,
                0);
    }
}
