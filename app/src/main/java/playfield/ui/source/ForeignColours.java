package playfield.ui.source;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.lex.Highlighter.Run;
import playfield.assembler.lex.Highlighter.Style;

/** Colours for source that is not in our language: MADS's, ca65's and C. It only colours, and finds no fault. */
final class ForeignColours {
    private static final String STRING = "\"[^\"]*+\"|'[^']*+'";
    private static final String NUMBER = "\\$\\p{XDigit}++|%[01]++|\\b\\d\\w*+";

    /** A line within a block comment is known by its leading star. */
    private static final String C_COMMENT = "//.*|/\\*.*?(?:\\*/|$)|^\\s*+\\*(?:[\\s*/].*|$)";

    static final ForeignColours ASSEMBLY = new ForeignColours(List.of(
            Map.entry(Style.COMMENT, ";.*|" + C_COMMENT),
            Map.entry(Style.STRING, STRING),
            Map.entry(Style.DEFINITION, "^[A-Za-z_@?][\\w@?.]*+|[A-Za-z_@?][\\w@?]*+(?=:(?:\\s|$))"),
            Map.entry(
                    Style.DIRECTIVE,
                    "(?<![\\w@])\\.[A-Za-z]\\w*+|(?i:\\b(?:org|dta|icl|ins|equ|opt|run|ini|ift|els|eli|eif|ert)\\b)"),
            Map.entry(
                    Style.MNEMONIC,
                    Cpus.MOS_6502X.mnemonics().stream()
                            .map(Mnemonic::name)
                            .collect(
                                    Collectors.joining(
                                            "|",
                                            "(?i:\\b(?:",
                                            "|m[vw][axy]|(?:in|de|ad|sb|cp)w|add|sub|adb|sbb|cpb|p[hl]r|[jrs](?:eq|ne|pl|mi|c[cs]|v[cs]))\\b)"))),
            Map.entry(Style.NUMBER, NUMBER),
            Map.entry(Style.NAME, "[A-Za-z_@?][\\w@?]*+")));

    static final ForeignColours C = new ForeignColours(List.of(
            Map.entry(Style.COMMENT, C_COMMENT),
            Map.entry(Style.STRING, STRING),
            Map.entry(Style.DIRECTIVE, "^\\s*+#\\s*+\\w++"),
            Map.entry(
                    Style.KEYWORD,
                    "\\b(?:break|case|char|const|continue|default|do|else|enum|extern|for|goto|if|int|long|register|return"
                            + "|short|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while)\\b"),
            Map.entry(Style.NUMBER, "\\b\\d\\w*+")));

    private final List<Style> styles;
    private final Pattern pattern;

    private ForeignColours(List<Map.Entry<Style, String>> rules) {
        styles = rules.stream().map(Map.Entry::getKey).toList();
        pattern = Pattern.compile(
                rules.stream().map(rule -> "(" + rule.getValue() + ")").collect(Collectors.joining("|")));
    }

    List<Run> runs(String line) {
        return pattern.matcher(line)
                .results()
                .map(found -> {
                    int rule = 0;
                    while (found.start(rule + 1) < 0) {
                        rule++;
                    }
                    return new Run(found.start(), found.end(), styles.get(rule));
                })
                .toList();
    }
}
