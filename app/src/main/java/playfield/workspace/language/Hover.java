package playfield.workspace.language;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.finding.Finding;
import playfield.assembler.lex.Token;
import playfield.assembler.lex.TokenKind;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.Span;

/**
 * What is shown for the text from {@code start} up to {@code end}: its findings, and then what it is.
 *
 * @param name if it is a Symbol, as a debugger's expression must spell it
 */
public record Hover(int start, int end, List<Problem> problems, List<Card> cards, Optional<String> name) {
    /** A finding, and the fixes that can be made for it. */
    public record Problem(Finding finding, List<Finding.Fix> fixes) {}

    /** The hover of the character at an offset, if there is anything to say. */
    public static Optional<Hover> at(Source source, int offset) {
        List<Problem> problems = QuickFixes.findings(source)
                .filter(finding -> QuickFixes.covers(finding, offset))
                .map(finding -> new Problem(finding, QuickFixes.of(finding)))
                .toList();
        Line line = Line.at(source.file(), offset);
        Optional<Token> token = line.tokenAt(offset);
        Span word = token.map(it -> source.file().span(it.start(), it.end()))
                .orElse(source.file().span(offset, offset + 1));
        List<Card> cards = token.map(it -> cards(source, line, it, offset)).orElse(List.of());
        Symbols symbols = source.build().symbols();
        Optional<SymbolInfo> symbol = symbols.at(source.file().id(), offset);
        Span span = symbol.flatMap(found -> source.spelling(found, offset)).orElse(word);
        return problems.isEmpty() && cards.isEmpty()
                ? Optional.empty()
                : Optional.of(new Hover(span.start(), span.end(), problems, cards, symbol.map(symbols::shortestName)));
    }

    /** The same, with what the running program has at the name. */
    public Hover holding(String contents) {
        return new Hover(
                start,
                end,
                problems,
                Stream.concat(
                                Stream.of(cards.get(0).ledBy(new Card.Fact("Holds", contents))),
                                cards.stream().skip(1))
                        .toList(),
                name);
    }

    private static List<Card> cards(Source source, Line line, Token token, int offset) {
        Optional<SymbolInfo> symbol = source.build().symbols().at(source.file().id(), offset);
        if (symbol.isPresent()) {
            return SymbolCards.of(source, symbol.get());
        }
        if (token.kind() == TokenKind.NUMBER) {
            return number(source, line, token);
        }
        boolean isHead = line.statement().indexOf(token) == 0 && !source.isProjectFile();
        Mnemonic mnemonic = isHead ? source.cpu().mnemonic(line.head()) : null;
        if (mnemonic != null) {
            return List.of(InstructionCard.of(source, mnemonic, line.number()));
        }
        String word = line.text(token);
        return Glossary.find(terms(source, line, token), isHead ? word : word.substring(word.lastIndexOf('.') + 1))
                .map(term -> new Card(
                        (term.word() + " " + term.takes()).strip(),
                        "",
                        List.of(term.meaning()),
                        isHead ? Cost.factsOfLine(source, line.number()) : List.of()))
                .stream()
                .toList();
    }

    private static List<Glossary.Term> terms(Source source, Line line, Token token) {
        int index = line.tokens().indexOf(token);
        if (source.isProjectFile()) {
            return index >= 2 && line.tokens().get(index - 2).kind() == TokenKind.RANGE
                    ? Glossary.REGION_KINDS
                    : ProjectPlace.at(source.file(), token.start()).terms();
        }
        if (line.statement().indexOf(token) == 0) {
            return Glossary.DIRECTIVES;
        }
        return switch (line.head()) {
            case ".section", ".proc" -> Glossary.ATTRIBUTES;
            case ".declare" -> line.statement().indexOf(token) == 1 ? Glossary.DECLARATIONS : Glossary.TYPES;
            default -> line.text(token).contains(".") ? Glossary.SECTION_FACTS : List.of();
        };
    }

    /** A number in every base, and the hardware that is there if an instruction uses it as an address. */
    private static List<Card> number(Source source, Line line, Token token) {
        boolean isAddress = source.build().code().onLine(source.file().id(), line.number()).stream()
                .flatMap(statement -> statement.instructions().stream())
                .anyMatch(instruction -> instruction.namesAddress() && instruction.operand() == token.value());
        var card = new Card(SymbolCards.inEveryBase(token.value()), "", List.of(), List.of());
        List<SymbolInfo> hardware = isAddress ? Hardware.at(source.build(), token.value()) : List.of();
        return Stream.concat(Stream.of(card), hardware.stream().map(known -> SymbolCards.ofHardware(source, known)))
                .toList();
    }
}
