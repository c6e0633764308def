package playfield.assembler.lex;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.finding.Findings;
import playfield.assembler.source.SourceFile;
import playfield.assembler.source.SourceId;

/** Says what each part of a line is, for the editor to colour. */
public final class Highlighter {
    private static final Set<String> ATTRIBUTES = words(
            "zeropage absolute at align within root in temporary readonly movable stored exempt pc as under then arg ret");
    private static final Set<String> TAKE_ATTRIBUTES = words(".section .proc .endp .endproc .declare");
    private static final Set<String> PROJECT_WORDS = words(
            "target modules include container containers constants diagnostics resident group phase entry needs then"
                    + " final optimize cpu machine region register holder as ram rom spare reserved deny allow off raw xex"
                    + " output format length fill from at eeprom words pixie using");

    private Highlighter() {}

    public enum Style {
        COMMENT,
        /** A Label or a Constant where it is defined, and the name after {@code .proc} or {@code .macro}. */
        DEFINITION,
        LOCAL_LABEL,
        MNEMONIC,
        /** A name that stands where a mnemonic does, and is none. */
        MACRO,
        DIRECTIVE,
        /** An attribute of a Section, or a word of the Project file. */
        KEYWORD,
        REGISTER,
        NAME,
        NUMBER,
        STRING,
        OPERATOR,
        ERROR
    }

    /** The characters of a line from {@code start} up to {@code end}, counted from 0. */
    public record Run(int start, int end, Style style) {}

    /** The runs of a line of a Module, in order. Blanks are in none. */
    public static List<Run> module(String line, Cpu cpu) {
        return runs(line, cpu);
    }

    /** The runs of a line of a Project file, in order. Blanks are in none. */
    public static List<Run> project(String line) {
        return runs(line, null);
    }

    private static List<Run> runs(String line, @Nullable Cpu cpu) {
        var file = new SourceFile(new SourceId.InLibrary(""), "", line);
        List<Token> tokens = new ArrayList<>();
        int comment = new Lexer(file, new Findings()).scan(1, tokens);
        List<Run> runs = new ArrayList<>();
        int statement = !tokens.isEmpty() && isLabel(tokens.get(0)) ? 1 : 0;
        String head = statement < tokens.size() ? word(file, tokens.get(statement)) : "";
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Style style = styleOf(token.kind());
            if (style == Style.NAME && cpu == null) {
                style = PROJECT_WORDS.contains(word(file, token)) ? Style.KEYWORD : Style.NAME;
            } else if (style == Style.NAME && cpu != null) {
                boolean afterComma = i > 0 && tokens.get(i - 1).kind() == TokenKind.COMMA;
                style = nameStyle(word(file, token), i - statement, head, afterComma, cpu);
            }
            runs.add(new Run(token.start(), token.end(), style));
        }
        if (comment < file.lineEnd(1)) {
            runs.add(new Run(comment, file.lineEnd(1), Style.COMMENT));
        }
        return runs;
    }

    /** The style of a name so many tokens after the statement's first, which is {@code head}. */
    private static Style nameStyle(String word, int position, String head, boolean afterComma, Cpu cpu) {
        if (position < 0) {
            return Style.DEFINITION;
        }
        if (position == 0 && word.startsWith(".")) {
            return Style.DIRECTIVE;
        }
        if (position == 0) {
            return cpu.mnemonic(word) != null ? Style.MNEMONIC : Style.MACRO;
        }
        if (position == 1 && (head.equals(".proc") || head.equals(".macro") || head.equals(".charset"))) {
            return Style.DEFINITION;
        }
        if (afterComma && (word.equals("x") || word.equals("y")) && cpu.mnemonic(head) != null) {
            return Style.REGISTER;
        }
        if (cpu.registerNumber(word) >= 0) {
            return Style.REGISTER;
        }
        return TAKE_ATTRIBUTES.contains(head) && ATTRIBUTES.contains(word) ? Style.KEYWORD : Style.NAME;
    }

    private static Style styleOf(TokenKind kind) {
        return switch (kind) {
            case NAME, DOT_NAME -> Style.NAME;
            case LOCAL -> Style.LOCAL_LABEL;
            case NUMBER -> Style.NUMBER;
            case STRING, CHARACTER -> Style.STRING;
            case BAD -> Style.ERROR;
            default -> Style.OPERATOR;
        };
    }

    private static boolean isLabel(Token token) {
        return token.start() == 0 && (token.kind() == TokenKind.NAME || token.kind() == TokenKind.LOCAL);
    }

    private static String word(SourceFile file, Token token) {
        return file.text().substring(token.start(), token.end()).toLowerCase(Locale.ROOT);
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
