package playfield.workspace.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playfield.assembler.result.Build;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** Describes a Symbol: its value, address and size, its comment, and for a register its bits and its shadow. */
final class SymbolCards {
    private static final Pattern SHADOW = Pattern.compile("\\.? Shadow ([A-Z][A-Z0-9]+)$");
    private static final Pattern SHADOW_OF = Pattern.compile("^Shadow of ([A-Z][A-Z0-9]+)");
    /** A list of fields such as "bit 7 break, 6-4 clocks", up to the end of its sentence. */
    private static final Pattern BITS = Pattern.compile("(?:^|(?<=[.:] ))[Bb]its? ([0-7](?:-[0-7])? [^.]+)\\.?");

    private static final Pattern NEXT_FIELD = Pattern.compile(", (?:bits? )?(?=[0-7](?:-[0-7])? )");

    private SymbolCards() {}

    static List<Card> of(Source source, SymbolInfo symbol) {
        List<SymbolInfo> hardware = Names.isBuiltIn(symbol) ? List.of() : Hardware.behind(source.build(), symbol);
        List<Card.Fact> facts = new ArrayList<>(whereItIs(source, symbol));
        List<String> paragraphs = describe(source, symbol, facts);
        Span definition = symbol.definition();
        if (definition != null && !source.holds(definition)) {
            facts.add(new Card.Fact("Defined in", definition.file().name()));
        }
        String title = symbol.kind() == SymbolInfo.Kind.MACRO ? Names.signature(symbol) : symbol.name();
        String kind = Names.noun(symbol) + (symbol.exported() && !Names.isBuiltIn(symbol) ? ", exported" : "");
        return Stream.concat(
                        Stream.of(new Card(title, kind, paragraphs, facts)),
                        hardware.stream().map(known -> ofHardware(source, known)))
                .toList();
    }

    static Card ofHardware(Source source, SymbolInfo known) {
        List<Card.Fact> facts = new ArrayList<>();
        return new Card(known.name(), "Atari", describe(source, known, facts), facts);
    }

    static String inEveryBase(long value) {
        int digits = value > 0xFF ? 4 : 2;
        String bases = Notation.hex(value, digits) + "  " + value;
        if (value < 0 || value > 0xFF) {
            return bases;
        }
        return bases + "  %" + Long.toBinaryString(value | 0x100).substring(1);
    }

    private static List<Card.Fact> whereItIs(Source source, SymbolInfo symbol) {
        List<Card.Fact> facts = new ArrayList<>();
        symbol.value()
                .ifPresent(value -> facts.add(
                        symbol.isAddress()
                                ? new Card.Fact("Address", Notation.address(value))
                                : new Card.Fact("Value", inEveryBase(value))));
        if (symbol.size() > 0) {
            facts.add(new Card.Fact("Size", Notation.count(symbol.size(), "byte")));
        }
        Span definition = symbol.definition();
        if (definition != null && symbol.kind() == SymbolInfo.Kind.MACRO) {
            return facts;
        }
        Optional.ofNullable(definition)
                .filter(span -> symbol.kind() != SymbolInfo.Kind.CONSTANT)
                .flatMap(new SectionIndex(source.build())::holding)
                .ifPresent(section -> facts.addAll(sectionFacts(source.build(), section)));
        return facts;
    }

    private static List<Card.Fact> sectionFacts(Build build, SectionInfo section) {
        if (section.state() == SectionInfo.State.DROPPED) {
            return List.of(new Card.Fact("Dropped", new Pruning(build).reason(section)));
        }
        List<SectionInfo> sharers = section.isPlaced() && section.kind() == SectionInfo.Kind.TEMPORARY
                ? build.layout().sharers(section)
                : List.of();
        return sharers.isEmpty() ? List.of() : List.of(new Card.Fact("Shared with", Pruning.some(sharers)));
    }

    /** Gives a Symbol's comment as paragraphs. The library's is written to a pattern, and its facts are lifted out. */
    private static List<String> describe(Source source, SymbolInfo symbol, List<Card.Fact> facts) {
        String prose = symbol.comment();
        if (Names.isBuiltIn(symbol)) {
            Matcher shadow = SHADOW.matcher(prose);
            Optional<String> shadowName = shadow.find() ? Optional.of(shadow.group(1)) : Optional.empty();
            prose = liftBits(shadow.replaceFirst(""), facts);
            shadowName.ifPresent(name -> facts.add(new Card.Fact(
                    "Shadow", located(source, name) + ", which the OS keeps in step with this register")));
            Matcher register = SHADOW_OF.matcher(prose);
            if (register.find()) {
                facts.add(new Card.Fact("Register", located(source, register.group(1))));
            }
        }
        return prose.isBlank() ? List.of() : List.of(prose.strip());
    }

    private static String liftBits(String prose, List<Card.Fact> facts) {
        Matcher bits = BITS.matcher(prose);
        List<String> fields = bits.find() ? List.of(NEXT_FIELD.split(bits.group(1), -1)) : List.of();
        if (fields.size() < 2) {
            return prose;
        }
        for (String field : fields) {
            String[] parts = field.split(" ", 2);
            facts.add(new Card.Fact((parts[0].contains("-") ? "Bits " : "Bit ") + parts[0], parts[1]));
        }
        return bits.replaceFirst("").strip().replaceFirst(":$", "");
    }

    private static String located(Source source, String name) {
        return Hardware.named(source.build(), name)
                .map(known -> name + " at " + Notation.address(known.value().orElseThrow()))
                .orElse(name);
    }
}
