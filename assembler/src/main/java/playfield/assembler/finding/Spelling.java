package playfield.assembler.finding;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import playfield.assembler.source.Span;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    private static final int MAX_LENGTH = 64;

    private Spelling() {}

    /** The nearest candidate, if one is near enough to be a slip of the keyboard. Case alone is nearest of all. */
    public static @Nullable String nearest(String written, Iterable<String> candidates) {
        if (written.length() > MAX_LENGTH) {
            return null;
        }
        int allowed = written.length() < 3 ? 0 : written.length() < 7 ? 1 : 2;
        String lower = written.toLowerCase(Locale.ROOT);
        String best = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - written.length()) <= allowed && !candidate.equals(written)) {
                int distance = distance(lower, candidate.toLowerCase(Locale.ROOT));
                if (distance < allowed || (distance == allowed && (best == null || candidate.compareTo(best) < 0))) {
                    best = candidate;
                    allowed = distance;
                }
            }
        }
        return best;
    }

    /** Reports a finding at a word, ending in "did you mean" and carrying a fix when a candidate is near it. */
    public static Findings.Draft report(
            Findings findings, Code code, Span word, String message, Iterable<String> candidates) {
        String meant = findings.wantsHints() ? nearest(word.text(), candidates) : null;
        if (meant == null) {
            return findings.report(code, word, message);
        }
        return findings.report(code, word, message + "; did you mean `" + meant + "`?")
                .replace(word, meant);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[] twoAbove = new int[b.length() + 1];
        int[] above = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        for (int j = 0; j <= b.length(); j++) {
            above[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = above[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(above[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoAbove[j - 2] + 1);
                }
            }
            int[] spare = twoAbove;
            twoAbove = above;
            above = row;
            row = spare;
        }
        return above[b.length()];
    }
}
