package playfield.stress.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Builds a seed after edits that keep its grammar, where a changed byte mostly stops at the parser. An input is 16-bit
 * numbers: one chooses the seed, and each three more an edit's kind, its place and what goes there.
 */
final class EditsTarget implements Target {
    private static final Pattern NUMBER = Pattern.compile("\\$\\p{XDigit}+|\\b\\d+\\b");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern LINE = Pattern.compile("(?m)^(?!--- ).+\n");
    private static final String[] EDGES =
            ("0 1 2 3 4 7 8 127 128 254 255 256 257 $3FFF $4000 $7FFF $8000 $A000 $BFFF $D000"
                            + " $FF00 $FFFE $FFFF $10000 $7FFFFFFF $FFFFFFFF $7FFFFFFFFFFFFFFF -1 -129")
                    .split(" ", -1);
    private static final int MOST_EDITS = 8;

    private final Target modules = SourceTarget.modules();
    private final Target projects = SourceTarget.projects();
    private final List<String> texts;

    EditsTarget() {
        try {
            texts = SourceSeeds.all();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<byte[]> seeds() {
        return IntStream.range(0, texts.size())
                .mapToObj(seed -> ByteBuffer.allocate(8).putChar((char) seed).array())
                .toList();
    }

    @Override
    public void read(byte[] input) throws IOException {
        String text = edited(ByteBuffer.wrap(input));
        (text.contains("--- main.ngp") ? projects : modules).read(text.getBytes(ISO_8859_1));
    }

    String edited(ByteBuffer input) {
        String text = input.remaining() < Character.BYTES ? "" : texts.get(input.getChar() % texts.size());
        for (int edit = 0; edit < MOST_EDITS && input.remaining() >= 3 * Character.BYTES; edit++) {
            text = edited(text, input.getChar(), input.getChar(), input.getChar());
        }
        return text;
    }

    private String edited(String text, int kind, int place, int choice) {
        String other = texts.get(choice % texts.size());
        return switch (kind % 8) {
            case 0, 1 -> replaced(text, NUMBER, place, EDGES[choice % EDGES.length]);
            case 2, 3 -> replaced(text, WORD, place, found(text, WORD, choice));
            case 4 -> replaced(text, WORD, place, found(other, WORD, kind / 8));
            case 5 -> replaced(text, LINE, place, "");
            case 6 -> replaced(text, LINE, place, found(text, LINE, choice) + found(text, LINE, place));
            default -> replaced(text, LINE, place, found(other, LINE, kind / 8) + found(text, LINE, place));
        };
    }

    private static String replaced(String text, Pattern what, int place, String with) {
        List<MatchResult> all = what.matcher(text).results().toList();
        if (all.isEmpty()) {
            return text;
        }
        MatchResult one = all.get(place % all.size());
        return text.substring(0, one.start()) + with + text.substring(one.end());
    }

    private static String found(String text, Pattern what, int place) {
        List<MatchResult> all = what.matcher(text).results().toList();
        return all.isEmpty() ? "" : all.get(place % all.size()).group();
    }
}
