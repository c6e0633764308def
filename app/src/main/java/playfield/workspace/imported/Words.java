package playfield.workspace.imported;

import java.util.Locale;
import java.util.Set;

/**
 * The start of a line of MADS or ca65 source.
 *
 * @param label empty if there is none
 * @param operation the mnemonic, directive or macro, in small letters
 * @param operand the word after it, as written
 */
record Words(String label, String operation, String operand) {
    private static final Set<String> DATA = Set.of("dta", "ins", "run", "ini");

    /** In MADS, a word at the margin is a label with or without a colon. */
    static Words of(String line, boolean marginIsLabel) {
        int start = skip(line, 0, true);
        int end = start;
        while (end < line.length() && isInName(line.charAt(end), end == start)) {
            end++;
        }
        boolean hasColon = line.startsWith(":", end) && (!marginIsLabel || skip(line, end, false) == end + 1);
        String label = end > start && (hasColon || (marginIsLabel && start == 0)) ? line.substring(start, end) : "";
        int at = label.isEmpty() ? start : skip(line, hasColon ? end + 1 : end, true);
        if (line.startsWith(":", at)) {
            // A count of repeats, or a label with no name.
            at = skip(line, skip(line, at, false), true);
        }
        int operationEnd = skip(line, at, false);
        int operand = skip(line, operationEnd, true);
        return new Words(
                label,
                line.substring(at, operationEnd).toLowerCase(Locale.ROOT),
                line.substring(operand, skip(line, operand, false)));
    }

    boolean mayBeCode() {
        return !operation.isEmpty()
                && (Character.isLetter(operation.charAt(0)) || operation.charAt(0) == '#')
                && !DATA.contains(operation);
    }

    private static boolean isInName(char character, boolean first) {
        return Character.isLetter(character)
                || "_@?".indexOf(character) >= 0
                || (!first && (Character.isDigit(character) || character == '.'));
    }

    private static int skip(String line, int from, boolean blanks) {
        int at = from;
        while (at < line.length() && Character.isWhitespace(line.charAt(at)) == blanks) {
            at++;
        }
        return at;
    }
}
