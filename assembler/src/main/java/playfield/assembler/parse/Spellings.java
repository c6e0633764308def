package playfield.assembler.parse;

import org.jspecify.annotations.Nullable;

/** The words of a text. A program repeats few words many times, so one that was met lately is not made again. */
final class Spellings {
    private static final int SLOTS = 0x400;

    private final String text;
    private final @Nullable String[] recent = new String[SLOTS];

    Spellings(String text) {
        this.text = text;
    }

    String of(int start, int end) {
        int length = end - start;
        if (length == 0) {
            return "";
        }
        int slot =
                (((text.charAt(start) * 37 + text.charAt(start + length / 2)) * 41 + text.charAt(end - 1)) * 7 + length)
                        & (SLOTS - 1);
        String word = recent[slot];
        if (word == null || word.length() != length || !text.startsWith(word, start)) {
            word = text.substring(start, end);
            recent[slot] = word;
        }
        return word;
    }
}
