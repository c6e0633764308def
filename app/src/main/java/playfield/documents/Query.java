package playfield.documents;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** What to find, and what to put in its place. In a regular expression's replacement, {@code $1} is its first group. */
public record Query(String text, String replacement, boolean matchCase, boolean wholeWord, boolean regex) {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /**
     * Each match, as the edit that would replace it.
     *
     * @throws IOException if the expression is wrong or takes too long, in words for the user
     */
    public List<TextEdit> find(String in) throws IOException {
        if (text.isEmpty()) {
            return List.of();
        }
        try {
            Matcher matcher = pattern().matcher(new Impatient(in));
            String template = regex ? replacement : Matcher.quoteReplacement(replacement);
            List<TextEdit> found = new ArrayList<>();
            int last = 0;
            while (matcher.find()) {
                var expanded = new StringBuilder();
                matcher.appendReplacement(expanded, template);
                found.add(new TextEdit(matcher.start(), matcher.end(), expanded.substring(matcher.start() - last)));
                last = matcher.end();
            }
            return found;
        } catch (PatternSyntaxException wrong) {
            throw new IOException(wrong.getDescription(), wrong);
        } catch (IllegalArgumentException | IndexOutOfBoundsException wrong) {
            throw new IOException("Bad replacement: " + wrong.getMessage(), wrong);
        } catch (CancellationException | StackOverflowError slow) {
            throw new IOException("The expression takes too long", slow);
        }
    }

    private Pattern pattern() {
        int flags = Pattern.MULTILINE | (matchCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        String core = Pattern.compile(regex ? text : Pattern.quote(text)).pattern();
        return Pattern.compile(wholeWord ? "(?<!\\w)(?:" + core + ")(?!\\w)" : core, flags);
    }

    /** Text that ends a search which backtracks without end; a Matcher cannot be interrupted. */
    private static final class Impatient implements CharSequence {
        private final String text;
        private final long start = System.nanoTime();
        private int reads;

        Impatient(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if ((++reads & 0xFFFF) == 0 && System.nanoTime() - start > PATIENCE_NANOS) {
                throw new CancellationException();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.subSequence(from, to);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
