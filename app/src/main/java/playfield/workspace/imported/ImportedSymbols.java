package playfield.workspace.imported;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Names, found as their own tools would: MADS ignores case, and C puts {@code _} before its names. */
final class ImportedSymbols implements Symbols {
    private static final List<SymbolInfo.Kind> BEST_FIRST =
            List.of(SymbolInfo.Kind.PROC, SymbolInfo.Kind.LABEL, SymbolInfo.Kind.LOCAL_LABEL);

    /** What a full name starts with. */
    private static final Pattern MODULE = Pattern.compile("^(?:segment \\d+|" + Sections.RESERVED + ")\\.");

    private final List<SymbolInfo> all = new ArrayList<>();
    private final Map<String, List<SymbolInfo>> byKey = new HashMap<>();
    private final Map<Long, List<SymbolInfo>> byAddress = new HashMap<>();
    private final Map<Long, List<Emitted>> starts;

    ImportedSymbols(List<Name> names, CodeMap code) {
        starts = code.all().stream().collect(Collectors.groupingBy(statement -> (long) statement.address()));
        Map<Long, List<Span>> operands = new HashMap<>();
        for (Emitted statement : code.all()) {
            statement.instructions().stream()
                    .filter(Instruction::namesAddress)
                    .forEach(one -> operands.computeIfAbsent((long) one.operand(), key -> new ArrayList<>())
                            .add(statement.span()));
        }
        for (Name name : names) {
            SymbolInfo symbol = describe(name, operands.getOrDefault(name.value(), List.of()));
            all.add(symbol);
            byKey.computeIfAbsent(keyOf(name.text()), key -> new ArrayList<>()).add(symbol);
            if (BEST_FIRST.contains(name.kind())) {
                byAddress
                        .computeIfAbsent(name.value(), key -> new ArrayList<>())
                        .add(symbol);
            }
        }
    }

    /** A constant stands for an address once an instruction uses it as one, and one such use is kept to show it. */
    private SymbolInfo describe(Name name, List<Span> naming) {
        boolean isConstant = name.kind() == SymbolInfo.Kind.CONSTANT;
        List<Span> uses = naming.stream()
                .filter(line -> isConstant && spells(line.text().toUpperCase(Locale.ROOT), name.key()))
                .limit(1)
                .toList();
        Optional<Emitted> marked = isConstant ? Optional.empty() : markedBy(name);
        return new SymbolInfo(
                marked.map(statement -> statement.section().module()).orElse(""),
                name.text(),
                name.kind(),
                name.definition(),
                OptionalLong.of(name.value()),
                !isConstant || !uses.isEmpty(),
                name.size() > 0 ? name.size() : marked.map(Emitted::size).orElse(0),
                !name.text().contains("."),
                "",
                uses);
    }

    private static boolean spells(String line, String word) {
        int at = line.indexOf(word);
        int end = at + word.length();
        return at > 0
                && !Character.isJavaIdentifierPart(line.charAt(at - 1))
                && (end == line.length() || !Character.isJavaIdentifierPart(line.charAt(end)));
    }

    /** The statement at a label. Of several that are loaded there, it is the nearest in the source. */
    private Optional<Emitted> markedBy(Name label) {
        return starts.getOrDefault(label.value(), List.of()).stream()
                .filter(statement -> label.definition() != null)
                .min(Comparator.comparingInt(statement -> label.linesFrom(statement.outermostSpan())));
    }

    @Override
    public List<SymbolInfo> all() {
        return Collections.unmodifiableList(all);
    }

    @Override
    public List<SymbolInfo> named(String spelt) {
        String name = MODULE.matcher(spelt).replaceFirst("");
        List<SymbolInfo> alike = byKey.getOrDefault(keyOf(name), List.of());
        String ending = "." + name.toUpperCase(Locale.ROOT);
        return Stream.<Predicate<String>>of(
                        name::equals,
                        name::equalsIgnoreCase,
                        ("_" + name)::equals,
                        full -> full.toUpperCase(Locale.ROOT).endsWith(ending))
                .map(fits -> alike.stream()
                        .filter(symbol -> fits.test(symbol.name()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Symbol files give lines and no columns. */
    @Override
    public Optional<SymbolInfo> at(SourceId file, int offset) {
        return Optional.empty();
    }

    @Override
    public Optional<SymbolInfo> atAddress(int address) {
        return allAt(address).stream().findFirst();
    }

    @Override
    public List<SymbolInfo> allAt(int address) {
        return byAddress.getOrDefault((long) address, List.of()).stream()
                .sorted(Comparator.comparingInt(symbol -> BEST_FIRST.indexOf(symbol.kind())))
                .toList();
    }

    private static String keyOf(String name) {
        String last = name.substring(name.lastIndexOf('.') + 1);
        return last.substring(last.startsWith("_") ? 1 : 0).toUpperCase(Locale.ROOT);
    }
}
