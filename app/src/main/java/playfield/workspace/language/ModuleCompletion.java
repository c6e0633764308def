package playfield.workspace.language;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Severity;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.machine.Region;
import playfield.assembler.result.SymbolInfo;

/** Completion in a Module, by where in its statement the word stands. */
final class ModuleCompletion {
    private static final Set<SymbolInfo.Kind> POSITIONS =
            Set.of(SymbolInfo.Kind.PROC, SymbolInfo.Kind.LABEL, SymbolInfo.Kind.LOCAL_LABEL, SymbolInfo.Kind.PARAMETER);

    private final Source source;
    private final Line line;
    private final String typed;
    private final String qualifier;
    /** The statement's tokens before the word and its qualifier. */
    private final List<Token> before;

    private final VisibleNames names;

    ModuleCompletion(Source source, int start, int caret) {
        this.source = source;
        line = Line.at(source.file(), start);
        typed = source.file().text().substring(start, caret);
        qualifier = Completion.qualifier(line, start);
        before = line.statement().stream()
                .filter(token -> token.end() <= start - qualifier.length())
                .toList();
        names = new VisibleNames(source, line.number());
    }

    Stream<Suggestion> suggestions() {
        if (before.isEmpty()) {
            return statements();
        }
        Mnemonic mnemonic = source.cpu().mnemonic(line.head());
        if (mnemonic != null
                && (mnemonic.reserved() || !source.cpu().opcodes(mnemonic).isEmpty())) {
            return operands(mnemonic);
        }
        return switch (line.head()) {
            case ".section" -> attributes();
            case ".proc" -> before.size() == 1 ? Stream.empty() : attributes();
            case ".endp", ".endproc" ->
                before.size() == 1
                        ? Suggestion.words(Stream.of("then"))
                        : symbols(symbol -> symbol.kind() == SymbolInfo.Kind.PROC && source.holds(symbol.definition()));
            case ".export" ->
                symbols(symbol -> source.holds(symbol.definition())
                                && !symbol.exported()
                                && symbol.kind() != SymbolInfo.Kind.LOCAL_LABEL)
                        .filter(suggestion -> !suggestion.text().contains("."));
            case ".root", ".release" ->
                Suggestion.words(source.build().target().holders().stream().sorted());
            case ".own", ".dispatch" -> positions();
            case ".off" -> Suggestion.codes(code -> code.severity() == Severity.WARNING);
            case ".alt" -> mnemonics();
            case ".declare" -> Suggestion.of(before.size() == 1 ? Glossary.DECLARATIONS : Glossary.TYPES);
            case ".charset" -> before.size() == 1 ? Stream.empty() : values();
            case ".match" -> symbols(symbol -> symbol.kind() == SymbolInfo.Kind.PARAMETER);
            case ".macro", ".namespace", ".case", ".hex", ".binary", ".base64", ".source" -> Stream.empty();
            default -> values();
        };
    }

    private Stream<Suggestion> statements() {
        Stream<Suggestion> macros = symbols(symbol -> symbol.kind() == SymbolInfo.Kind.MACRO);
        if (!qualifier.isEmpty()) {
            return macros;
        }
        Stream<Suggestion> directives = Suggestion.of(Glossary.DIRECTIVES).map(this::inTypedCase);
        if (typed.startsWith(".")) {
            return directives;
        }
        return Stream.of(mnemonics(), macros, directives).flatMap(Function.identity());
    }

    private Stream<Suggestion> mnemonics() {
        return source.cpu().mnemonics().stream()
                .filter(mnemonic -> !source.cpu().opcodes(mnemonic).isEmpty())
                .map(mnemonic -> new Suggestion(
                        mnemonic.name(), Suggestion.Kind.INSTRUCTION, mnemonic.flags(), mnemonic.description()))
                .map(this::inTypedCase);
    }

    private Stream<Suggestion> operands(Mnemonic mnemonic) {
        List<Mode> modes =
                source.cpu().opcodes(mnemonic).stream().map(Opcode::mode).toList();
        if (previous().equals(",")) {
            return Suggestion.words(Stream.of("x", "y")).map(this::inTypedCase);
        }
        if (modes.size() == 1 && modes.get(0).shape() == OperandShape.NONE) {
            return Stream.empty();
        }
        if (mnemonic.flow().goesToOperand()) {
            // Jumps to the OS's entry points and through pointers name Constants and data too.
            return modes.contains(Mode.RELATIVE) ? positions() : Stream.concat(positions(), values());
        }
        boolean accumulator = modes.contains(Mode.IMPLIED) && before.size() == 1 && qualifier.isEmpty();
        return Stream.concat(
                Suggestion.words(accumulator ? Stream.of("a") : Stream.empty()).map(this::inTypedCase), values());
    }

    private Stream<Suggestion> attributes() {
        if (previous().equals("in")) {
            return Suggestion.words(source.build().target().regions().stream()
                    .filter(region -> region.kind().compareTo(Region.Kind.ROM) <= 0)
                    .map(Region::name)
                    .filter(name -> !name.isEmpty()));
        }
        if (previous().equals("as")) {
            return symbols(symbol -> symbol.kind() == SymbolInfo.Kind.PROC);
        }
        TokenKind last = before.get(before.size() - 1).kind();
        boolean inValue = Set.of("at", "align", "within").contains(previous())
                || (!last.symbol().isEmpty() && last != TokenKind.COMMA && last != TokenKind.CLOSE);
        return inValue ? values() : Suggestion.of(Glossary.ATTRIBUTES);
    }

    private Stream<Suggestion> positions() {
        return symbols(symbol -> POSITIONS.contains(symbol.kind()));
    }

    private Stream<Suggestion> values() {
        boolean afterLabel =
                names.all().anyMatch(name -> name.symbol().isAddress() && qualifier.equals(name.spelling() + "."));
        return Stream.concat(
                symbols(symbol -> symbol.kind() != SymbolInfo.Kind.MACRO),
                Suggestion.of(afterLabel ? Glossary.SECTION_FACTS : List.of()));
    }

    private Stream<Suggestion> symbols(Predicate<SymbolInfo> wanted) {
        boolean fromTop = qualifier.startsWith(".") || (qualifier.isEmpty() && typed.startsWith("."));
        return names.all().filter(name -> wanted.test(name.symbol())).flatMap(name -> {
            String full = name.symbol().name();
            return (fromTop
                            ? Stream.of("." + full)
                            : qualifier.isEmpty() ? name.spellings() : Stream.of(name.spelling(), full))
                    .filter(spelling -> spelling.startsWith(qualifier) && !spelling.contains(".@"))
                    .map(spelling -> Suggestion.of(spelling.substring(qualifier.length()), name.symbol()));
        });
    }

    private String previous() {
        return line.word(before.get(before.size() - 1));
    }

    /** Someone who writes mnemonics in capitals gets them in capitals. */
    private Suggestion inTypedCase(Suggestion word) {
        boolean capitals = !typed.equals(typed.toLowerCase(Locale.ROOT));
        return capitals ? word.spelled(word.text().toUpperCase(Locale.ROOT)) : word;
    }
}
