package playfield.documents;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a line starts as it is typed. A name in column one is a label, so indentation is a part of the language. */
public final class Margin {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*(\\.[A-Za-z]+)(\\s.*|;.*)?");
    private static final Pattern LEADS_TO_CODE = Pattern.compile("(?i)\\.(proc|macro)\\b.*|@?\\w*(\\s+[^=\\s].*)?");
    private static final Pattern VARIABLE = Pattern.compile("(?i)\\w+\\s+\\.(res|ztemp|temp)\\b.*");
    private static final Pattern LABEL_WITH_COLON = Pattern.compile("\\s*(@?[A-Za-z_]\\w*):");
    private static final Pattern LABELLED_DATA =
            Pattern.compile("(?i)\\s+([a-z_]\\w*)\\s+(\\.(?:res|ztemp|temp|byte|word|hex|binary|base64) )");
    private static final Pattern STATEMENT_AFTER_LABEL = Pattern.compile("(@\\w*|[A-Za-z_]\\w*) {1,2}([.A-Za-z_])");
    private static final Pattern FIRST_WORD = Pattern.compile("([A-Za-z]+) ");
    private static final Pattern DEFINITION = Pattern.compile("\\s+(@|[A-Za-z_]\\w*\\s*=)");

    /** A pair of directives. A block that cannot hold another of its kind can be seen to be unclosed at a glance. */
    private record Block(String opener, List<String> closers, boolean nests) {}

    private static final List<Block> BLOCKS = List.of(
            new Block(".proc", List.of(".endp", ".endproc"), false),
            new Block(".section", List.of(".ends", ".endsection"), false),
            new Block(".macro", List.of(".endm", ".endmacro"), false),
            new Block(".charset", List.of(".endch", ".endcharset"), false),
            new Block(".namespace", List.of(".endns", ".endnamespace"), true),
            new Block(".match", List.of(".endmatch"), true),
            new Block(".if", List.of(".endif", ".endi"), true));
    private static final Map<String, String> CONTINUES = Map.of(".else", ".if", ".elsif", ".if");

    private final IntFunction<String> lineAt;
    private final int lineCount;
    private final String step;
    private final Predicate<String> isMnemonic;

    /** The margins of a Module whose lines count from 1. */
    public Margin(IntFunction<String> lineAt, int lineCount, String step, Predicate<String> isMnemonic) {
        this.isMnemonic = isMnemonic;
        this.lineAt = lineAt;
        this.lineCount = lineCount;
        this.step = step;
    }

    /** The indent of a new line after a line: code follows a label or a Proc's first line, and a label a variable. */
    public String indentAfter(int line) {
        String code = codeOf(lineAt.apply(line));
        boolean leadsToCode = !code.isBlank()
                && !Character.isWhitespace(code.charAt(0))
                && LEADS_TO_CODE.matcher(code).matches()
                && !VARIABLE.matcher(code).matches();
        return leadsToCode ? step : Lines.indentOf(lineAt.apply(line));
    }

    /** The same in a Project file. */
    public static String indentInProjectAfter(String line) {
        return Lines.indentOf(line) + (codeOf(line).endsWith("{") ? "  " : "");
    }

    /** The indent of the line of a Project file that opened the block which holds a line. */
    public static String indentOfOpenBrace(IntFunction<String> lineAt, int line) {
        int depth = 1;
        for (int above = line - 1; above >= 1; above--) {
            depth += codeOf(lineAt.apply(above))
                    .chars()
                    .map(sign -> sign == '}' ? 1 : sign == '{' ? -1 : 0)
                    .sum();
            if (depth <= 0) {
                return Lines.indentOf(lineAt.apply(above));
            }
        }
        return "";
    }

    /**
     * A line that is being typed, put where it belongs: a definition in column one, an instruction out of it, and a
     * block's end under its start.
     *
     * @param ended whether its last word is known to be whole
     */
    public String aligned(int line, boolean ended) {
        String text = lineAt.apply(line);
        Matcher word = FIRST_WORD.matcher(ended ? text + " " : text);
        if (word.matches() && isMnemonic.test(word.group(1).toLowerCase(Locale.ROOT))) {
            return step + text;
        }
        Matcher colon = LABEL_WITH_COLON.matcher(text);
        Matcher data = LABELLED_DATA.matcher(text);
        if (colon.matches()) {
            return colon.group(1) + " ";
        }
        if (data.matches()) {
            return padded(data.group(1)) + data.group(2);
        }
        Matcher statement = STATEMENT_AFTER_LABEL.matcher(text);
        if (statement.matches()) {
            return padded(statement.group(1)) + statement.group(2);
        }
        if (DEFINITION.matcher(text).matches()) {
            return text.stripLeading();
        }
        return openerOf(line)
                .map(opener -> Lines.indentOf(lineAt.apply(opener)) + text.stripLeading())
                .orElse(text);
    }

    /** The line that would close the block that a line opens, if nothing below closes it. */
    public Optional<String> missingCloser(int line) {
        String word = directiveOf(line);
        return BLOCKS.stream()
                .filter(block -> !block.nests && block.opener.equals(word) && !isClosed(block, line))
                .findFirst()
                .map(block -> Lines.indentOf(lineAt.apply(line)) + block.closers.get(0));
    }

    /** Whether a line closes a block that the next line, as {@link #missingCloser} gave it, closes too. */
    public boolean repeatsCloser(int line) {
        String word = directiveOf(line);
        return line < lineCount
                && BLOCKS.stream()
                        .anyMatch(block -> !block.nests
                                && block.closers.contains(word)
                                && lineAt.apply(line + 1).strip().equals(block.closers.get(0)));
    }

    private boolean isClosed(Block block, int opener) {
        for (int line = opener + 1; line <= lineCount; line++) {
            String word = directiveOf(line);
            if (word.equals(block.opener) || block.closers.contains(word)) {
                return !word.equals(block.opener);
            }
        }
        return false;
    }

    private Optional<Integer> openerOf(int line) {
        String word = directiveOf(line);
        return BLOCKS.stream()
                .filter(block -> block.closers.contains(word) || block.opener.equals(CONTINUES.get(word)))
                .findFirst()
                .flatMap(block -> openerAbove(block, line));
    }

    private Optional<Integer> openerAbove(Block block, int closer) {
        int depth = 1;
        for (int line = closer - 1; line >= 1; line--) {
            String word = directiveOf(line);
            depth += block.closers.contains(word) ? 1 : word.equals(block.opener) ? -1 : 0;
            if (depth == 0) {
                return Optional.of(line);
            }
            if (depth > 1 && !block.nests) {
                break;
            }
        }
        return Optional.empty();
    }

    private String directiveOf(int line) {
        Matcher directive = DIRECTIVE.matcher(lineAt.apply(line));
        return directive.matches() ? directive.group(1).toLowerCase(Locale.ROOT) : "";
    }

    private String padded(String label) {
        return label + (label.length() < Lines.width(step) ? Lines.toNextStop(label, step) : " ");
    }

    private static String codeOf(String line) {
        return line.split(";", 2)[0].stripTrailing();
    }
}
