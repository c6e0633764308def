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
import java.util.stream.Stream;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.CodeMap;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Location;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.result.Symbols;
import playfield.assembler.source.SourceId;
import playfield.assembler.source.Span;

/** Names, found as their own tools would: MADS ignores case, and C puts {@code _} before its names. */
final class ImportedSymbols implements Symbols {
    private static final List<SymbolInfo.Kind> BEST_FIRST =
            List.of(SymbolInfo.Kind.PROC, SymbolInfo.Kind.LABEL, SymbolInfo.Kind.LOCAL_LABEL);

    private final List<SymbolInfo> all = new ArrayList<>();
    private final Map<String, List<SymbolInfo>> byKey = new HashMap<>();
    private final Map<Long, List<SymbolInfo>> byAddress = new HashMap<>();
    private final CodeMap code;

    ImportedSymbols(List<Name> names, CodeMap code) {
        this.code = code;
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
        return new SymbolInfo(
                "",
                name.text(),
                name.kind(),
                name.definition(),
                OptionalLong.of(name.value()),
                !isConstant || !uses.isEmpty(),
                name.size() > 0 || isConstant ? name.size() : sizeAt((int) name.value()),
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

    private int sizeAt(int address) {
        return code.at(Location.of(address))
                .filter(statement -> statement.address() == address)
                .map(Emitted::size)
                .orElse(0);
    }

    @Override
    public List<SymbolInfo> all() {
        return Collections.unmodifiableList(all);
    }

    @Override
    public List<SymbolInfo> named(String name) {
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
        return byAddress.getOrDefault((long) address, List.of()).stream()
                .min(Comparator.comparingInt(symbol -> BEST_FIRST.indexOf(symbol.kind())));
    }

    private static String keyOf(String name) {
        String last = name.substring(name.lastIndexOf('.') + 1);
        return last.substring(last.startsWith("_") ? 1 : 0).toUpperCase(Locale.ROOT);
    }
}
