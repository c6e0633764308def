package playfield.workspace.language;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Span;

/** Names an operand's address as the source does. An address may have many names, so only one that is spelled is used. */
final class OperandName {
    private static final Pattern NAME = Pattern.compile("(?<![\\w$])(@[+-]?)?[A-Za-z_][\\w.]*");
    private static final Pattern OFFSET = Pattern.compile("([+-])\\s*(\\d{1,5})\\b");

    private OperandName() {}

    static Optional<String> of(int address, Emitted statement, Function<String, List<SymbolInfo>> named) {
        Matcher written = OFFSET.matcher(statement.span().text());
        String offset = written.find() ? written.group(1) + written.group(2) : "";
        int start = address - (offset.isEmpty() ? 0 : Integer.parseInt(offset));
        return spelled(statement)
                .filter(name -> scopes(statement)
                        .flatMap(scope -> named.apply(scope + name).stream())
                        .anyMatch(symbol -> symbol.value().orElse(Long.MIN_VALUE) == start))
                .findFirst()
                .map(name -> name + offset);
    }

    private static Stream<String> spelled(Emitted statement) {
        return Stream.concat(
                        Stream.of(statement.span()),
                        statement.macroUses().stream().map(Expansion::use))
                .map(Span::text)
                .flatMap(text -> NAME.matcher(text).results())
                .map(MatchResult::group)
                .map(name -> name.replaceAll("[+-]", ""));
    }

    /** The top level, the statement's Proc with the Namespaces around it, and its macros. */
    private static Stream<String> scopes(Emitted statement) {
        String path = statement.section().name() + ".";
        return Stream.concat(
                IntStream.rangeClosed(0, path.length())
                        .filter(end -> end == 0 || path.charAt(end - 1) == '.')
                        .mapToObj(end -> path.substring(0, end)),
                statement.macroUses().stream().map(use -> use.macro() + "."));
    }
}
